#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace vedette {

/// Appends fields in Protobuf's encoding, for the few messages that every order makes. Building
/// those as objects would cost more than the rules do. Given in order of number, the fields make
/// the very bytes that Protobuf would.
class Encoder {
 public:
  explicit Encoder(std::string& out) : out_(out) {}

  // These three leave out a default value, as proto3 does.
  void number(int field, std::uint64_t value) {
    if (value == 0) return;
    tag(field, varint_type);
    varint(value);
  }
  void real(int field, double value) {
    static_assert(std::endian::native == std::endian::little);
    if (std::bit_cast<std::uint64_t>(value) == 0) return;
    tag(field, fixed64_type);
    out_.append(reinterpret_cast<const char*>(&value), sizeof value);
  }
  void text(int field, std::string_view value) {
    if (!value.empty()) bytes(field, value);
  }

  /// An encoded message, or one of a list of strings.
  void bytes(int field, std::string_view value) {
    tag(field, delimited_type);
    varint(value.size());
    out_.append(value);
  }
  /// Fields that are encoded already.
  void fields(std::string_view encoded) { out_.append(encoded); }

  /// A message, whose fields `write()` adds.
  template <class Write>
  void message(int field, Write write) {
    tag(field, delimited_type);
    out_.push_back(0);
    const std::size_t start = out_.size();
    write();
    const std::size_t size = out_.size() - start;
    if (size < more) {
      out_[start - 1] = static_cast<char>(size);
      return;
    }
    std::string length;
    Encoder(length).varint(size);
    out_.replace(start - 1, 1, length);
  }

 private:
  static constexpr unsigned varint_type = 0;
  static constexpr unsigned fixed64_type = 1;
  static constexpr unsigned delimited_type = 2;
  static constexpr unsigned more = 0x80;

  void tag(int field, unsigned type) { varint(static_cast<unsigned>(field) << 3U | type); }
  void varint(std::uint64_t value) {
    value < more ? out_.push_back(static_cast<char>(value)) : long_varint(value);
  }
  void long_varint(std::uint64_t value) {
    for (; value >= more; value >>= 7U) out_.push_back(static_cast<char>(value | more));
    out_.push_back(static_cast<char>(value));
  }

  std::string& out_;
};

}  // namespace vedette
