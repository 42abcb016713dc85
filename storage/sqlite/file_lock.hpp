#pragma once

#include <filesystem>

namespace vedette::storage {

/// Two servers on one file would each believe that it held the true game.
///
/// It must outlive the database: closing any descriptor would release SQLite's own locks.
class SoleUse {
 public:
  /// Throws std::runtime_error if another has it. A new file is for its owner alone, since it holds
  /// every secret of every game.
  explicit SoleUse(const std::filesystem::path& path, bool will_write = true);
  SoleUse(const SoleUse&) = delete;
  ~SoleUse();

 private:
  int descriptor_;
};

}  // namespace vedette::storage
