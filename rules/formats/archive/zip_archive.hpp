#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>

struct zip;  // NOLINT(readability-identifier-naming): libzip's name

namespace vedette {

bool is_a_zip(std::string_view bytes);

/// A zip file in memory. The names of its entries are only ever keys, and never paths. Every
/// failure is an InputError that starts with the file's name.
class ZipArchive {
 public:
  struct Limits {
    std::size_t entries = 0;
    std::uint64_t unpacked_bytes = 0;
  };
  struct Entry {
    std::uint64_t index = 0;
    std::uint64_t size = 0;
  };

  /// `bytes` must outlive it.
  ZipArchive(std::string name, std::string_view bytes, Limits limits);

  const std::map<std::string, Entry>& entries() const { return entries_; }
  /// The entry must exist. Unpacking stops at the size that the archive declares for it.
  std::string read(const std::string& entry, std::size_t most_bytes) const;
  /// At most this many of its first bytes.
  std::string start_of(const std::string& entry, std::size_t bytes) const;
  [[noreturn]] void refuse(std::string_view message) const;

 private:
  std::string name_;
  std::unique_ptr<zip, void (*)(zip*)> archive_;
  std::map<std::string, Entry> entries_;
};

}  // namespace vedette
