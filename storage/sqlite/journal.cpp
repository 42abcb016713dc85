#include "storage/sqlite/journal.hpp"

#include "storage/sqlite/entries.hpp"
#include "storage/sqlite/file_lock.hpp"
#include "storage/sqlite/players.hpp"
#include "storage/sqlite/readers.hpp"
#include "storage/sqlite/schema.hpp"
#include "storage/sqlite/tables.hpp"
#include "storage/sqlite/writer.hpp"

namespace vedette::storage {
namespace {

/// If a lookup of an order has to scan more unindexed entries than this, they are then indexed.
constexpr std::int64_t longest_search = 64;
/// A few milliseconds' work, since other games' commits wait for it.
constexpr std::int64_t indexed_at_once = 1024;

/// Indexes the game's order ids, a part with each commit.
void index_later(SqliteWriter& writer, const std::string& game_id) {
  const auto is_done = std::make_shared<bool>(true);
  const auto index = [game_id, is_done](Database& database) {
    const auto head = select_head(database, game_id);
    *is_done = !head || index_order_ids(database, *head, indexed_at_once);
    return true;
  };
  writer.write(index, [&writer, game_id, is_done](Outcome outcome) {
    if (outcome == Outcome::committed && !*is_done) index_later(writer, game_id);
  });
}

class SqliteJournal final : public Journal {
 public:
  SqliteJournal(const std::filesystem::path& path, Log log)
      : file_lock_(path), writer_(path, log), readers_(path, log) {}

  void create(NewGame game, Reply<Outcome> reply) override {
    writer_.write(
        [game = std::move(game)](Database& database) { return insert_game(database, game); },
        std::move(reply));
  }

  void append(Entry entry, Reply<Outcome> reply) override {
    append_all({{std::move(entry), std::move(reply)}});
  }

  void append_all(std::vector<Append> appends) override {
    std::vector<SqliteWriter::Write> writes;
    writes.reserve(appends.size());
    const auto kept = std::make_shared<std::vector<Append>>(std::move(appends));
    for (Append& each : *kept) {
      auto insert = [kept, &entry = each.entry](Database& database) {
        return insert_entry(database, entry);
      };
      writes.push_back({std::move(insert), std::move(each.reply)});
    }
    writer_.write_all(std::move(writes));
  }

  void keep_files(std::string game_id, Files files, Reply<Outcome> reply) override {
    auto insert = [game_id = std::move(game_id), files = std::move(files)](Database& database) {
      return insert_files(database, game_id, files);
    };
    writer_.write(std::move(insert), std::move(reply));
  }

  void check_health(Reply<Outcome> reply) override {
    if (!writer_.is_failing()) {
      reply(Outcome::committed);
      return;
    }
    const auto rewrite_a_page = [](Database& database) {
      database.script("PRAGMA user_version = " + std::to_string(schema_version()));
      return true;
    };
    writer_.write(rewrite_a_page, std::move(reply));
  }

  void load(std::string game_id, From from, Reply<Lookup<StoredGame>> reply) override {
    readers_.read(std::move(reply), select_game, std::move(game_id), from);
  }

  void read_entries(std::string game_id, std::uint64_t after, std::uint64_t last,
                    Reply<Lookup<Bodies>> reply) override {
    readers_.read(std::move(reply), select_entries, std::move(game_id), after, last);
  }

  void find_checkpoint(std::string game_id, std::uint64_t position,
                       Reply<Lookup<Checkpoint>> reply) override {
    readers_.read(std::move(reply), select_checkpoint, std::move(game_id), position);
  }

  void find_file(std::string game_id, std::string name, Reply<Lookup<std::string>> reply) override {
    readers_.read(std::move(reply), select_file, std::move(game_id), std::move(name));
  }

  void find_holder(std::string game_id, std::string token_hash,
                   Reply<Lookup<std::uint32_t>> reply) override {
    readers_.read(std::move(reply), select_holder, std::move(game_id), std::move(token_hash));
  }

  void find_order(std::string game_id, std::uint32_t seat, std::string order_id,
                  Reply<Lookup<std::string>> reply) override {
    readers_.read(std::move(reply), [=, this](Database& database) {
      const std::optional<Head> head = select_head(database, game_id);
      if (head && head->position - head->indexed > longest_search) index_later(writer_, game_id);
      return head ? select_order(database, *head, seat, order_id) : std::nullopt;
    });
  }

  void list_deadlines(Reply<Lookup<Deadlines>> reply) override {
    readers_.read(std::move(reply), select_deadlines);
  }

  void count_games(Reply<Lookup<std::uint64_t>> reply) override {
    readers_.read(std::move(reply), [](Database& database) {
      return static_cast<std::uint64_t>(database.scalar("SELECT count(*) FROM games"));
    });
  }

  void list_games(std::string before, std::size_t count, Reply<Lookup<Summaries>> reply) override {
    readers_.read(std::move(reply), select_summaries, std::move(before), count);
  }

  void read_players(PlayerWork read, Reply<Lookup<bool>> reply) override {
    readers_.read(std::move(reply), on_player_tables(std::move(read)));
  }

  void write_players(PlayerWork write, Reply<Outcome> reply) override {
    writer_.write(on_player_tables(std::move(write)), std::move(reply));
  }

 private:
  FileLock file_lock_;
  SqliteWriter writer_;
  SqliteReaders readers_;
};

}  // namespace

std::unique_ptr<Journal> open_sqlite_journal(const std::filesystem::path& path, Log log) try {
  // An absolute path is never one of SQLite's special names, such as ":memory:".
  return std::make_unique<SqliteJournal>(std::filesystem::absolute(path), log);
} catch (const std::exception& error) {
  throw std::runtime_error("cannot use the database " + path.string() + ": " + error.what());
}

}  // namespace vedette::storage
