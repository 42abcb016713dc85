#include "storage/sqlite/players.hpp"

#include <algorithm>

namespace vedette::storage {
namespace {

class SqlitePlayerTables final : public PlayerTables {
 public:
  explicit SqlitePlayerTables(Database& database) : database_(database) {}

  std::optional<StoredPlayer> find_player(const std::string& id) override {
    return first_of(players_in(database_.query("SELECT * FROM players WHERE id = ?", {id})));
  }

  std::optional<StoredPlayer> find_player_by_key(const std::string& key_hash) override {
    return first_of(players_in(database_.query(
        "SELECT players.* FROM player_keys JOIN players ON id = player WHERE hash = ?",
        {Blob{key_hash}})));
  }

  std::vector<StoredPlayer> list_players(const std::string& after, std::int64_t count) override {
    return players_in(
        database_.query("SELECT * FROM players WHERE id > ? ORDER BY id LIMIT ?", {after, count}));
  }

  std::int64_t count_players() override { return database_.scalar("SELECT count(*) FROM players"); }

  std::map<std::string, std::string> find_names(const std::set<std::string>& ids) override {
    std::map<std::string, std::string> names;
    for (const std::string& id : ids) {
      Rows rows = database_.query("SELECT name FROM players WHERE id = ?", {id});
      if (rows.next()) names[id] = rows.bytes(0);
    }
    return names;
  }

  bool put_player(const StoredPlayer& player, const std::set<std::string>& key_hashes,
                  std::span<const Notice> notices) override {
    const auto is_anothers = [&](const std::string& hash) {
      return database_.scalar("SELECT 1 FROM player_keys WHERE hash = ? AND player <> ?",
                              {Blob{hash}, player.id}) != 0;
    };
    if (player.version !=
            database_.scalar("SELECT version FROM players WHERE id = ?", {player.id}) ||
        std::ranges::any_of(key_hashes, is_anothers)) {
      return false;
    }
    database_.run("DELETE FROM players WHERE id = ?", {player.id});
    database_.run("INSERT INTO players VALUES (?, ?, ?, ?)",
                  {player.id, player.version + 1, player.name, Blob{player.body}});
    for (const std::string& hash : key_hashes)
      database_.run("INSERT INTO player_keys VALUES (?, ?)", {Blob{hash}, player.id});
    replace_notices(database_, notices);
    return true;
  }

  bool delete_player(const StoredPlayer& player) override {
    return database_.run("DELETE FROM players WHERE id = ? AND version = ?",
                         {player.id, player.version}) > 0;
  }

  std::optional<SeatedGame> find_game(const std::string& id, const std::string& player) override {
    return first_of(seated_games_in(database_.query(
        "SELECT id, body, seen, chat_seen FROM games JOIN seatings USING (game) "
        "LEFT JOIN game_players ON game_players.game = games.game AND player = ?2 WHERE id = ?1",
        {id, player})));
  }

  std::vector<SeatedGame> list_games_of(const std::string& player, std::int64_t count) override {
    return seated_games_in(
        database_.query("SELECT id, body, seen, chat_seen "
                        "FROM game_players JOIN seatings USING (game) JOIN games USING (game) "
                        "WHERE player = ? ORDER BY stage = 0, game DESC LIMIT ?",
                        {player, count}));
  }

  std::vector<SeatedGame> list_open_games(std::int64_t count) override {
    return seated_games_in(
        database_.query("SELECT id, body, 0, 0 FROM seatings JOIN games USING (game) "
                        "WHERE stage = 2 AND (creator = '' OR creator IN (SELECT id FROM players)) "
                        "ORDER BY game DESC LIMIT ?",
                        {count}));
  }

  std::int64_t count_unfinished_games_by(const std::string& creator) override {
    return database_.scalar(
        "SELECT count(*) FROM game_players JOIN seatings USING (game) "
        "WHERE player = ? AND creator = player AND stage <> 0",
        {creator});
  }

  bool put_marks(const std::string& game_id, const std::string& player, ReadMarks marks) override {
    return database_.run(
               "UPDATE game_players SET seen = max(seen, ?), chat_seen = max(chat_seen, ?) "
               "WHERE game = (SELECT game FROM games WHERE id = ?) AND player = ?",
               {marks.seen, marks.chat, game_id, player}) > 0;
  }

  std::vector<Notice> list_notices(std::int64_t count) override {
    return notices_in(database_.query("SELECT * FROM notices ORDER BY due_ms LIMIT ?", {count}));
  }

  void add_notice(const Notice& notice) override {
    database_.run("INSERT OR IGNORE INTO notices VALUES (?, ?, ?)",
                  {notice.key, notice.due_ms, Blob{notice.body}});
  }

  std::vector<Notice> take_notices(std::int64_t now_ms, std::int64_t until_ms,
                                   std::int64_t count) override {
    return notices_in(database_.query(
        "UPDATE notices SET due_ms = ? WHERE key IN "
        "(SELECT key FROM notices WHERE due_ms <= ? ORDER BY due_ms LIMIT ?) RETURNING *",
        {until_ms, now_ms, count}));
  }

  void settle_notice(const Notice& taken, const std::optional<Notice>& next) override {
    const int deleted =
        database_.run("DELETE FROM notices WHERE key = ? AND due_ms = ? AND body = ?",
                      {taken.key, taken.due_ms, Blob{taken.body}});
    if (deleted > 0 && next) add_notice(*next);
  }

  bool spend(const std::string& key, std::int64_t most, std::int64_t now_ms,
             std::int64_t until_ms) override {
    database_.run("DELETE FROM allowances WHERE until_ms <= ?", {now_ms});
    return database_.run(
               "INSERT INTO allowances SELECT ?1, 1, ?2 WHERE ?3 > 0 "
               "ON CONFLICT DO UPDATE SET used = used + 1 WHERE used < ?3",
               {Blob{key}, until_ms, most}) > 0;
  }

 private:
  Database& database_;
};

std::vector<std::string> select_players_of(Database& database, std::int64_t game) {
  std::vector<std::string> players;
  Rows rows = database.query("SELECT player FROM game_players WHERE game = ?", {game});
  while (rows.next()) players.push_back(rows.bytes(0));
  return players;
}

}  // namespace

std::function<bool(Database&)> on_player_tables(PlayerWork work) {
  return [work = std::move(work)](Database& database) {
    SqlitePlayerTables tables(database);
    work(tables);
    return true;
  };
}

void replace_seating(Database& database, std::int64_t game, const Seating& seating) {
  database.run(
      "REPLACE INTO seatings VALUES (?, ?, ?, ?)",
      {game, static_cast<std::int64_t>(seating.stage), seating.creator, Blob{seating.body}});
  for (const std::string& player : select_players_of(database, game)) {
    if (seating.players.contains(player)) continue;
    database.run("DELETE FROM game_players WHERE game = ? AND player = ?", {game, player});
  }
  for (const std::string& player : seating.players)
    database.run("INSERT OR IGNORE INTO game_players (game, player) VALUES (?, ?)", {game, player});
}

void replace_notices(Database& database, std::span<const Notice> notices) {
  for (const Notice& each : notices)
    database.run("REPLACE INTO notices VALUES (?, ?, ?)", {each.key, each.due_ms, Blob{each.body}});
}

}  // namespace vedette::storage
