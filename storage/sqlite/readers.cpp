#include "storage/sqlite/readers.hpp"

namespace vedette::storage {

SqliteReaders::SqliteReaders(const std::string& path, Log log) : log_(log) {
  // Enough that a few large games, as they load, hold up no hello.
  constexpr int count = 4;
  for (int made = 0; made < count; ++made) {
    // Reading opens the log now, while there are descriptors to spare.
    idle_.emplace_back(std::make_unique<Database>(path))
        ->script(
            "PRAGMA query_only = ON; PRAGMA cache_size = 64; SELECT count(*) FROM sqlite_schema");
  }
  for (int made = 0; made < count; ++made) {
    threads_.emplace_back([this](const std::stop_token& stop) { run(stop); });
  }
}

void SqliteReaders::add(std::function<void()> task) {
  {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(task));
  }
  work_arrived_.notify_one();
}

void SqliteReaders::run(const std::stop_token& stop) {
  for (;;) {
    std::unique_lock lock(mutex_);
    if (!work_arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
    const std::function<void()> task = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    task();
  }
}

bool SqliteReaders::attempt(const std::function<void(Database&)>& read,
                            std::optional<std::string>& damage) {
  std::unique_lock lock(mutex_);
  std::unique_ptr<Database> database = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();
  bool is_read = false;
  try {
    database->at_one_moment([&] { read(*database); });
    is_read = true;
  } catch (const Damage& found) {
    damage = found.what();
  } catch (const SqliteError& error) {
    log_.error("read_failed", error.what());
    if (error.is_damage()) damage = error.what();
  } catch (const std::bad_alloc&) {
    log_.error("read_failed", "out of memory");
  }
  lock.lock();
  idle_.push_back(std::move(database));
  return is_read;
}

}  // namespace vedette::storage
