#pragma once

#include <filesystem>

namespace vedette::storage {

/// Two servers on one file would each believe that it held the true game.
///
/// It must outlive the database: closing any descriptor would release SQLite's own locks.
class FileLock {
 public:
  /// Throws std::runtime_error if another has it. A new file is for its owner alone, since it holds
  /// every secret of every game.
  explicit FileLock(const std::filesystem::path& path, bool will_write = true);
  FileLock(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

}  // namespace vedette::storage
