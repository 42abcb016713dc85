#include "storage/sqlite_journal.hpp"

#include <condition_variable>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>
#include <sys/file.h>
#include <unistd.h>

#include "storage/schema.hpp"
#include "storage/tables.hpp"

namespace vedette::storage {
namespace {

/// Two servers on one file would each believe that it held the true game.
class SoleUse {
 public:
  /// A new file is for its owner alone, since it holds every secret of every game.
  explicit SoleUse(const std::filesystem::path& path)
      : descriptor_(::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    if (descriptor_ < 0) throw std::runtime_error(std::generic_category().message(errno));
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return;
    ::close(descriptor_);
    throw std::runtime_error("another server is using it");
  }
  SoleUse(const SoleUse&) = delete;
  ~SoleUse() { ::close(descriptor_); }

 private:
  int descriptor_;
};

class SqliteJournal final : public Journal {
 public:
  explicit SqliteJournal(const std::filesystem::path& path) : sole_use_(path), database_(path) {
    prepare_schema(database_);
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void create(NewGame game, Reply<Outcome> reply) override {
    write([this, game = std::move(game)] { return insert_game(database_, game); },
          std::move(reply));
  }

  void append(Entry entry, Reply<Outcome> reply) override {
    write([this, entry = std::move(entry)] { return insert_entry(database_, entry); },
          std::move(reply));
  }

  void load(std::string game_id, From from, Reply<Lookup<StoredGame>> reply) override {
    read([=, this] { return select_game(database_, game_id, from); }, std::move(reply));
  }

  void find_holder(std::string game_id, std::string token_hash,
                   Reply<Lookup<std::uint32_t>> reply) override {
    read([=, this] { return select_holder(database_, game_id, token_hash); }, std::move(reply));
  }

  void find_order(std::string game_id, std::uint32_t seat, std::string order_id,
                  Reply<Lookup<std::string>> reply) override {
    read([=, this] { return select_order(database_, game_id, seat, order_id); }, std::move(reply));
  }

  void list_deadlines(Reply<Lookup<Deadlines>> reply) override {
    read([this] { return select_deadlines(database_); }, std::move(reply));
  }

  void list_games(std::string before, std::size_t count, Reply<Lookup<Summaries>> reply) override {
    read([=, this] { return select_summaries(database_, before, count); }, std::move(reply));
  }

 private:
  struct Write {
    std::function<bool()> insert;
    Reply<Outcome> reply;
    bool accepted = false;
  };

  struct Batch {
    std::vector<Write> writes;
    std::vector<std::function<void()>> reads;

    bool empty() const { return writes.empty() && reads.empty(); }
  };

  void write(std::function<bool()> insert, Reply<Outcome> reply) {
    {
      const std::lock_guard lock(mutex_);
      waiting_.writes.push_back({std::move(insert), std::move(reply)});
    }
    work_arrived_.notify_one();
  }

  template <class Select, class Value>
  void read(Select select, Reply<Lookup<Value>> reply) {
    auto task = [select = std::move(select), reply = std::move(reply)] {
      Lookup<Value> lookup;
      try {
        lookup.found = select();
      } catch (const std::exception& error) {
        spdlog::error("cannot read the database: {}", error.what());
        lookup.failed = true;
      }
      reply(std::move(lookup));
    };
    {
      const std::lock_guard lock(mutex_);
      waiting_.reads.emplace_back(std::move(task));
    }
    work_arrived_.notify_one();
  }

  void run(const std::stop_token& stop) {
    for (;;) {
      std::unique_lock lock(mutex_);
      if (!work_arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
      Batch batch = std::exchange(waiting_, {});
      lock.unlock();

      if (!batch.writes.empty()) {
        const Outcome outcome = commit(batch.writes);
        for (const Write& each : batch.writes)
          each.reply(each.accepted ? outcome : Outcome::refused);
      }
      for (const auto& task : batch.reads) task();
    }
  }

  Outcome commit(std::vector<Write>& writes) {
    bool committing = false;
    try {
      database_.run("BEGIN IMMEDIATE");
      for (Write& each : writes) each.accepted = each.insert();
      committing = true;
      database_.run("COMMIT");
      return Outcome::committed;
    } catch (const SqliteError& error) {
      spdlog::error("cannot write to the database: {}", error.what());
      // If this fails too, it ends the process, which is safer than reading what was never kept.
      if (database_.in_transaction()) database_.script("ROLLBACK");
      // A failed sync may still have reached the disk. A full disk took no commit record.
      return committing && error.code != SQLITE_FULL ? Outcome::unknown : Outcome::refused;
    }
  }

  /// It closes after the database: closing any descriptor would release SQLite's own locks.
  SoleUse sole_use_;
  Database database_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  Batch waiting_;
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<Journal> open_sqlite_journal(const std::filesystem::path& path) try {
  // An absolute path is never one of SQLite's special names, such as ":memory:".
  return std::make_unique<SqliteJournal>(std::filesystem::absolute(path));
} catch (const std::exception& error) {
  throw std::runtime_error(
      fmt::format("cannot use the database {}: {}", path.string(), error.what()));
}

}  // namespace vedette::storage
