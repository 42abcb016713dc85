#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace vedette::storage {

struct Backup {
  std::uint64_t games = 0;
  /// The first problem that SQLite's integrity check finds in the copy.
  std::optional<std::string> fault;
};

/// Copies a consistent snapshot of a SQLite file into an empty file, keeping its format version. A
/// server may be using it meanwhile. Throws std::runtime_error.
Backup back_up(const std::filesystem::path& path, const std::filesystem::path& empty_file);

}  // namespace vedette::storage
