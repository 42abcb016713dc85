#pragma once

#include <filesystem>

namespace vedette::storage {

/// Locks a database file, since two servers on one file would each think its games were current.
///
/// It must outlive the database: closing any descriptor would release SQLite's own locks.
class FileLock {
 public:
  /// Throws std::runtime_error if the file is already locked. Only its owner may read a new file,
  /// since it holds every secret of every game.
  explicit FileLock(const std::filesystem::path& path, bool will_write = true);
  FileLock(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

}  // namespace vedette::storage
