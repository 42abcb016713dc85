#include "storage/sqlite/writer.hpp"

#include <algorithm>
#include <utility>

#include "storage/sqlite/schema.hpp"

namespace vedette::storage {
namespace {

/// Long enough for a command to add or delete a usual game.
constexpr std::chrono::milliseconds wait_for_the_lock(400);

Database& prepared(Database& database) {
  prepare_schema(database);
  // A killed server may have left a commit unsynced. Sync it before any client is told of it.
  database.sync_log();
  // It appends to few pages, and the system caches the rest.
  database.script("PRAGMA cache_size = 256");
  database.set_patience(wait_for_the_lock);
  return database;
}

}  // namespace

SqliteWriter::SqliteWriter(const std::string& path, Log log)
    : log_(log),
      database_(path),
      checkpointer_(prepared(database_), path),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void SqliteWriter::write(std::function<bool(Database&)> change, Reply<Outcome> reply) {
  std::vector<Write> writes;
  writes.push_back({std::move(change), std::move(reply)});
  write_all(std::move(writes));
}

void SqliteWriter::write_all(std::vector<Write> writes) {
  {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(writes, std::back_inserter(waiting_));
  }
  work_arrived_.notify_one();
}

void SqliteWriter::run(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (!work_arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
    std::vector<Write> writes = std::exchange(waiting_, {});
    lock.unlock();
    settle(writes);
  }
}

void SqliteWriter::settle(std::span<Write> writes) {
  const Outcome shared = commit(writes);
  for (Write& each : writes) {
    // One damaged or oversized game must not make the other games' orders fail.
    const bool tries_alone = shared == Outcome::refused && writes.size() > 1 && !is_locked_out_;
    const Outcome outcome = tries_alone ? commit({&each, 1}) : shared;
    each.reply(each.is_accepted ? outcome : Outcome::refused);
  }
}

Outcome SqliteWriter::commit(std::span<Write> writes) {
  bool is_committing = false;
  try {
    database_.run("BEGIN IMMEDIATE");
    note_lock(false);
    for (Write& each : writes) each.is_accepted = attempt(each);
    is_committing = true;
    database_.run("COMMIT");
  } catch (const SqliteError& error) {
    is_failing_ = true;
    note_lock(error.is_busy());
    log_.error("write_failed", error.what());
    // A failed rollback ends the process, which is safer than building on uncommitted data.
    if (database_.in_transaction()) database_.script("ROLLBACK");
    // After a failed sync the commit may still be on disk. After a full disk it cannot be.
    return is_committing && !error.is_refused_write() ? Outcome::unknown : Outcome::refused;
  }
  is_failing_ = false;
  checkpointer_.run_if_due();
  return Outcome::committed;
}

/// Damage fails only this write: it affects one game, and is found before anything but that game's
/// index has changed.
bool SqliteWriter::attempt(const Write& write) {
  try {
    return write.change(database_);
  } catch (const Damage& damage) {
    log_.error("write_failed", damage.what());
    return false;
  }
}

/// Once a wait for the lock has been in vain, writes are refused at once until it is free.
void SqliteWriter::note_lock(bool is_locked_out) {
  if (std::exchange(is_locked_out_, is_locked_out) == is_locked_out) return;
  database_.set_patience(is_locked_out ? std::chrono::milliseconds(0) : wait_for_the_lock);
}

}  // namespace vedette::storage
