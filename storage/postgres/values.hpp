#pragma once

// A statement's parameters, in PostgreSQL's binary forms. Every number is a bigint.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vedette::storage::postgres {

class Array {
 public:
  /// The element type, by its PostgreSQL OID.
  enum class Of : std::uint8_t { bytea = 17, bigint = 20, text = 25 };

  explicit Array(Of type) : type_(type) {}
  Array(Of type, const auto& elements) : type_(type) {
    for (const auto& each : elements) add(each);
  }

  void add(std::int64_t number);
  void add(std::string_view bytes);
  template <class Value>
  void add_or_null(const std::optional<Value>& value) {
    value ? add(*value) : add_null();
  }

  std::string encoded() const;

 private:
  void add_null();

  Of type_;
  std::uint32_t size_ = 0;
  std::string elements_;
};

/// The statement says which type it is, as in `$1::text`.
struct Parameter {
  Parameter(std::int64_t number);
  Parameter(std::string text_or_bytes) : bytes(std::move(text_or_bytes)) {}
  Parameter(const Array& array) : bytes(array.encoded()) {}
  template <class Value>
  Parameter(const std::optional<Value>& value)
      : bytes(value ? Parameter(*value).bytes : std::nullopt) {}

  /// Nothing for NULL.
  std::optional<std::string> bytes;
};

}  // namespace vedette::storage::postgres
