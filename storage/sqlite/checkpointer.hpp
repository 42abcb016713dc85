#pragma once

#include "storage/sqlite/sqlite.hpp"

namespace vedette::storage {

/// Moves the write-ahead log into the database, clear of SQLite's WAL-reset bug.
///
/// Up to version 3.51.2, a checkpoint can lose commits if another connection restarts the log just
/// as it begins (sqlite.org/wal.html#walresetbug). Automatic checkpoints hold no write lock, so a
/// command that wrote beside a server could do that. Here the writer holds that lock meanwhile,
/// which takes a second connection.
class Checkpointer {
 public:
  /// `writer` is a connection to `path`, which is in WAL mode.
  Checkpointer(Database& writer, const std::string& path);

  /// Call it after each commit. One that fails loses nothing, and is tried again after the next.
  void run_if_due();

 private:
  Database& writer_;
  Database database_;
};

}  // namespace vedette::storage
