#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>

#include "storage/journal.hpp"
#include "storage/log.hpp"
#include "storage/sqlite/checkpointer.hpp"

namespace vedette::storage {

/// Commits a server's writes on one thread, as many at a time as are waiting. Any thread may call
/// it. Destroying it finishes pending work.
class SqliteWriter {
 public:
  struct Write {
    /// Returns false to refuse the write, having changed no game.
    std::function<bool(Database&)> change;
    Reply<Outcome> reply;
    bool is_accepted = false;
  };

  /// Makes or upgrades the database. Throws if it cannot be used.
  SqliteWriter(const std::string& path, Log log);

  void write(std::function<bool(Database&)> change, Reply<Outcome> reply);
  void write_all(std::vector<Write> writes);
  /// Whether the last commit failed.
  bool is_failing() const { return is_failing_; }

 private:
  void run(const std::stop_token& stop);
  void settle(std::span<Write> writes);
  Outcome commit(std::span<Write> writes);
  bool attempt(const Write& write);
  void note_lock(bool is_locked_out);

  Log log_;
  Database database_;
  Checkpointer checkpointer_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  std::vector<Write> waiting_;
  std::atomic<bool> is_failing_ = false;
  /// Another process had the write lock at the last try.
  bool is_locked_out_ = false;
  std::jthread thread_;
};

}  // namespace vedette::storage
