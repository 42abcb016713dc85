#include <limits>

#include "storage/database.hpp"
#include "storage/postgres/lease_tables.hpp"
#include "storage/postgres/open.hpp"
#include "storage/postgres/players.hpp"
#include "storage/postgres/reads.hpp"
#include "storage/postgres/schema.hpp"
#include "storage/postgres/writes.hpp"

namespace vedette::storage::postgres {
namespace {

constexpr std::chrono::minutes commands_patience(5);

class PostgresGames final : public WholeGames {
 public:
  PostgresGames(const std::string& url, Use use) : url_(url), database_(url, commands_patience) {
    if (use == Use::adding) prepare_schema(database_);
    const std::int64_t version = stored_version(database_);
    if (version == 0) throw std::runtime_error("Vedette has never used it");
    has_player_tables_ = version >= first_version_with_players;
    if (use == Use::reading_alone && has_live_leases(database_)) {
      throw std::runtime_error("another server is using it");
    }
  }

  std::vector<std::string> list_ids() override {
    return using_database(url_, [&] { return select_game_ids(database_); });
  }

  Summaries list_summaries() override {
    return using_database(url_, [&] {
      return select_summaries(database_, "", std::numeric_limits<std::int64_t>::max());
    });
  }

  std::optional<StoredGame> read(const std::string& id, From from) override {
    return using_database(url_,
                          [&] { return select_game(database_, id, from, has_player_tables_); });
  }

  std::optional<Bodies> read_entries(const std::string& id, std::uint64_t after,
                                     std::uint64_t last) override {
    return using_database(url_, [&] { return select_entries(database_, id, after, last); });
  }

  std::optional<std::string> read_file(const std::string& id, const std::string& name) override {
    return using_database(url_, [&] { return select_file(database_, id, name); });
  }

  bool add(const NewGame& game, std::span<const Entry> entries, const Files& files) override {
    return using_database(url_, [&] {
      // No server waits on a new game's rows, so a command may hold a transaction open for them.
      database_.script("BEGIN");
      try {
        const bool is_added = insert_game(database_, game, entries, std::nullopt) &&
                              insert_files(database_, game.id, files);
        database_.script("COMMIT");
        return is_added;
      } catch (const std::exception&) {
        database_.script("ROLLBACK");
        throw;
      }
    });
  }

  bool remove(const std::string& id, std::optional<std::uint64_t> last_position) override {
    return using_database(url_, [&] { return delete_game(database_, id, last_position); });
  }

  void use_players(const PlayerWork& work) override {
    if (has_player_tables_) using_database(url_, [&] { return on_player_tables(work)(database_); });
  }

 private:
  std::string url_;
  Connection database_;
  bool has_player_tables_ = false;
};

}  // namespace

std::unique_ptr<WholeGames> open_games(const std::string& url, Use use) {
  return std::make_unique<PostgresGames>(url, use);
}

}  // namespace vedette::storage::postgres
