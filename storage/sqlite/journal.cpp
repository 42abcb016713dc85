#include "storage/sqlite/journal.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <span>
#include <thread>
#include <utility>

#include "storage/sqlite/entries.hpp"
#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/schema.hpp"
#include "storage/sqlite/tables.hpp"

namespace vedette::storage {
namespace {

/// If a lookup of an order has to scan more unindexed entries than this, they are then indexed.
constexpr std::int64_t longest_search = 64;

template <class Value, class Select>
Lookup<Value> look_up(const Select& select, const Log& log) {
  try {
    return {select()};
  } catch (const Damage& damage) {
    return {std::nullopt, true, damage.what()};
  } catch (const SqliteError& error) {
    log.error("read_failed", error.what());
    return {std::nullopt, true,
            error.is_damage() ? std::optional<std::string>(error.what()) : std::nullopt};
  } catch (const std::bad_alloc&) {
    log.error("read_failed", "out of memory");
    return {std::nullopt, true};
  }
}

class SqliteJournal final : public Journal {
 public:
  SqliteJournal(const std::filesystem::path& path, Log log)
      : log_(log), file_lock_(path), database_(path) {
    prepare_schema(database_);
    // A killed server may have left a commit unsynced. Sync it before any client is told of it.
    database_.sync_log();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }

  void create(NewGame game, Reply<Outcome> reply) override {
    write([this, game = std::move(game)] { return insert_game(database_, game); },
          std::move(reply));
  }

  void append(Entry entry, Reply<Outcome> reply) override {
    append_all({{std::move(entry), std::move(reply)}});
  }

  void append_all(std::vector<Append> appends) override {
    add_work([&] {
      for (Append& each : appends) {
        waiting_.writes.push_back(
            {[this, entry = std::move(each.entry)] { return insert_entry(database_, entry); },
             std::move(each.reply)});
      }
    });
  }

  void check_health(Reply<Outcome> reply) override {
    if (!is_failing_) {
      reply(Outcome::committed);
      return;
    }
    const auto rewrite_a_page = [this] {
      database_.script("PRAGMA user_version = " + std::to_string(schema_version()));
      return true;
    };
    write(rewrite_a_page, std::move(reply));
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
    const auto select = [=, this] {
      // This open query holds the reads to one snapshot, whatever another process deletes.
      Rows moment = database_.query("SELECT 1 FROM heads");
      moment.next();
      const std::optional<Head> head = select_head(database_, game_id);
      if (head && head->position - head->indexed > longest_search) index_later(game_id);
      return head ? select_order(database_, *head, seat, order_id) : std::nullopt;
    };
    read(select, std::move(reply));
  }

  void list_deadlines(Reply<Lookup<Deadlines>> reply) override {
    read([this] { return select_deadlines(database_); }, std::move(reply));
  }

  void count_games(Reply<Lookup<std::uint64_t>> reply) override {
    read(
        [this] {
          return static_cast<std::uint64_t>(database_.scalar("SELECT count(*) FROM games"));
        },
        std::move(reply));
  }

  void list_games(std::string before, std::size_t count, Reply<Lookup<Summaries>> reply) override {
    read([=, this] { return select_summaries(database_, before, count); }, std::move(reply));
  }

 private:
  struct Write {
    std::function<bool()> insert;
    Reply<Outcome> reply;
    bool accepted = false;

    /// Damage fails only this write: it affects one game, and is found before anything but that
    /// game's index has changed.
    bool is_made(const Log& log) const {
      try {
        return insert();
      } catch (const Damage& damage) {
        log.error("write_failed", damage.what());
        return false;
      }
    }
  };

  struct Batch {
    std::vector<Write> writes;
    std::vector<std::function<void()>> reads;

    bool empty() const { return writes.empty() && reads.empty(); }
  };

  template <class Add>
  void add_work(Add add) {
    {
      const std::scoped_lock lock(mutex_);
      add();
    }
    work_arrived_.notify_one();
  }

  void write(std::function<bool()> insert, Reply<Outcome> reply) {
    add_work([&] { waiting_.writes.push_back({std::move(insert), std::move(reply)}); });
  }

  template <class Select, class Value>
  void read(Select select, Reply<Lookup<Value>> reply) {
    auto task = [this, select = std::move(select), reply = std::move(reply)] {
      reply(look_up<Value>(select, log_));
    };
    add_work([&] { waiting_.reads.emplace_back(std::move(task)); });
  }

  void index_later(const std::string& game_id) {
    const auto index = [this, game_id] {
      if (const auto head = select_head(database_, game_id)) index_order_ids(database_, *head);
      return true;
    };
    write(index, [](Outcome) {});
  }

  void run(const std::stop_token& stop) {
    for (;;) {
      std::unique_lock lock(mutex_);
      if (!work_arrived_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
      Batch batch = std::exchange(waiting_, {});
      lock.unlock();

      if (!batch.writes.empty()) settle(batch.writes);
      for (const auto& task : batch.reads) task();
    }
  }

  void settle(std::span<Write> writes) {
    const Outcome shared = commit(writes);
    for (Write& each : writes) {
      // One damaged or oversized game must not make the other games' orders fail.
      const bool tries_alone = shared == Outcome::refused && writes.size() > 1;
      const Outcome outcome = tries_alone ? commit({&each, 1}) : shared;
      each.reply(each.accepted ? outcome : Outcome::refused);
    }
  }

  Outcome commit(std::span<Write> writes) {
    bool committing = false;
    try {
      database_.run("BEGIN IMMEDIATE");
      for (Write& each : writes) each.accepted = each.is_made(log_);
      committing = true;
      database_.run("COMMIT");
      is_failing_ = false;
      return Outcome::committed;
    } catch (const SqliteError& error) {
      is_failing_ = true;
      log_.error("write_failed", error.what());
      // A failed rollback ends the process, which is safer than reading uncommitted data.
      if (database_.in_transaction()) database_.script("ROLLBACK");
      // After a failed sync the commit may still be on disk. After a full disk it cannot be.
      return committing && !error.is_refused_write() ? Outcome::unknown : Outcome::refused;
    }
  }

  Log log_;
  FileLock file_lock_;
  Database database_;
  std::mutex mutex_;
  std::condition_variable_any work_arrived_;
  Batch waiting_;
  std::atomic<bool> is_failing_ = false;
  std::jthread thread_;
};

}  // namespace

std::unique_ptr<Journal> open_sqlite_journal(const std::filesystem::path& path, Log log) try {
  // An absolute path is never one of SQLite's special names, such as ":memory:".
  return std::make_unique<SqliteJournal>(std::filesystem::absolute(path), log);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + path.string() + ": " + error.what());
}

}  // namespace vedette::storage
