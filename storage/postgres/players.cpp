#include "storage/postgres/players.hpp"

namespace vedette::storage::postgres {
namespace {

/// Two players that take one key at the same moment break its index, and the later is rolled back.
constexpr const char* store_a_player = R"sql(
  WITH free AS (
    SELECT WHERE NOT EXISTS (
      SELECT FROM player_keys WHERE hash = ANY ($5::bytea[]) AND player <> $1::text)),
  added AS (
    INSERT INTO players SELECT $1::text, 1, $3::bytea, $4::bytea FROM free WHERE $2::bigint = 0
    ON CONFLICT DO NOTHING RETURNING id),
  changed AS (
    UPDATE players SET version = version + 1, name = $3::bytea, body = $4::bytea FROM free
    WHERE id = $1::text AND version = $2::bigint RETURNING id),
  stored AS (SELECT id FROM added UNION ALL SELECT id FROM changed),
  revoked AS (
    DELETE FROM player_keys USING stored WHERE player = id AND hash <> ALL ($5::bytea[])),
  keyed AS (
    INSERT INTO player_keys SELECT wanted, id FROM stored, unnest($5::bytea[]) AS wanted
    WHERE NOT EXISTS (SELECT FROM player_keys WHERE hash = wanted)),
  posted AS (
    INSERT INTO notices SELECT list.* FROM stored, unnest($6::text[], $7::bigint[], $8::bytea[]) list
    ON CONFLICT (key) DO UPDATE SET due_ms = excluded.due_ms, body = excluded.body)
  SELECT FROM stored
)sql";

constexpr const char* take_due_notices = R"sql(
  WITH due AS (
    SELECT key FROM notices WHERE due_ms <= $1::bigint ORDER BY due_ms LIMIT $3::bigint
    FOR UPDATE SKIP LOCKED)
  UPDATE notices SET due_ms = $2::bigint FROM due WHERE notices.key = due.key RETURNING notices.*
)sql";

std::int64_t count_in(Rows rows) {
  rows.next();
  return rows.integer(0);
}

class PostgresPlayerTables final : public PlayerTables {
 public:
  explicit PostgresPlayerTables(Connection& database) : database_(database) {}

  std::optional<StoredPlayer> find_player(const std::string& id) override {
    return first_of(players_in(database_.run("SELECT * FROM players WHERE id = $1::text", {id})));
  }

  std::optional<StoredPlayer> find_player_by_key(const std::string& key_hash) override {
    return first_of(players_in(database_.run(
        "SELECT players.* FROM player_keys JOIN players ON id = player WHERE hash = $1::bytea",
        {key_hash})));
  }

  std::vector<StoredPlayer> list_players(const std::string& after, std::int64_t count) override {
    return players_in(database_.run(
        "SELECT * FROM players WHERE id > $1::text ORDER BY id LIMIT $2::bigint", {after, count}));
  }

  std::int64_t count_players() override {
    return count_in(database_.run("SELECT count(*) FROM players"));
  }

  std::map<std::string, std::string> find_names(const std::set<std::string>& ids) override {
    Rows rows = database_.run("SELECT id, name FROM players WHERE id = ANY ($1::text[])",
                              {Array(Array::Of::text, ids)});
    std::map<std::string, std::string> names;
    while (rows.next()) names[rows.bytes(0)] = rows.bytes(1);
    return names;
  }

  bool put_player(const StoredPlayer& player, const std::set<std::string>& key_hashes,
                  std::span<const Notice> notices) override {
    NoticeColumns posted;
    for (const Notice& each : notices) posted.add(each);
    return database_
        .run(store_a_player,
             {player.id, player.version, player.name, player.body,
              Array(Array::Of::bytea, key_hashes), posted.keys, posted.times, posted.bodies})
        .next();
  }

  bool delete_player(const StoredPlayer& player) override {
    return database_
        .run("DELETE FROM players WHERE id = $1::text AND version = $2::bigint RETURNING id",
             {player.id, player.version})
        .next();
  }

  std::optional<SeatedGame> find_game(const std::string& id, const std::string& player) override {
    return first_of(seated_games_in(
        database_.run("SELECT id, body, seen, chat_seen FROM heads JOIN seatings USING (game) "
                      "LEFT JOIN game_players ON game_players.game = heads.game "
                      "AND player = $2::text WHERE id = $1::text",
                      {id, player})));
  }

  std::vector<SeatedGame> list_games_of(const std::string& player, std::int64_t count) override {
    return seated_games_in(
        database_.run("SELECT id, body, seen, chat_seen "
                      "FROM game_players JOIN seatings USING (game) JOIN heads USING (game) "
                      "WHERE player = $1::text ORDER BY stage = 0, game DESC LIMIT $2::bigint",
                      {player, count}));
  }

  std::vector<SeatedGame> list_open_games(std::int64_t count) override {
    return seated_games_in(
        database_.run("SELECT id, body, 0::bigint, 0::bigint FROM seatings JOIN heads USING (game) "
                      "WHERE stage = 2 AND (creator = '' OR EXISTS (SELECT FROM players WHERE "
                      "players.id = creator OFFSET 0)) "
                      "ORDER BY game DESC LIMIT $1::bigint",
                      {count}));
  }

  std::int64_t count_unfinished_games_by(const std::string& creator) override {
    return count_in(
        database_.run("SELECT count(*) FROM game_players JOIN seatings USING (game) "
                      "WHERE player = $1::text AND creator = player AND stage <> 0",
                      {creator}));
  }

  bool put_marks(const std::string& game_id, const std::string& player, ReadMarks marks) override {
    return database_
        .run(
            "UPDATE game_players SET seen = greatest(seen, $3::bigint), "
            "chat_seen = greatest(chat_seen, $4::bigint) FROM heads "
            "WHERE id = $1::text AND game_players.game = heads.game AND player = $2::text "
            "RETURNING player",
            {game_id, player, marks.seen, marks.chat})
        .next();
  }

  std::vector<Notice> list_notices(std::int64_t count) override {
    return notices_in(
        database_.run("SELECT * FROM notices ORDER BY due_ms LIMIT $1::bigint", {count}));
  }

  void add_notice(const Notice& notice) override {
    database_.run(
        "INSERT INTO notices VALUES ($1::text, $2::bigint, $3::bytea) ON CONFLICT DO NOTHING",
        {notice.key, notice.due_ms, notice.body});
  }

  std::vector<Notice> take_notices(std::int64_t now_ms, std::int64_t until_ms,
                                   std::int64_t count) override {
    return notices_in(database_.run(take_due_notices, {now_ms, until_ms, count}));
  }

  void settle_notice(const Notice& taken, const std::optional<Notice>& next) override {
    if (next) {
      database_.run(
          "UPDATE notices SET due_ms = $4::bigint, body = $5::bytea "
          "WHERE key = $1::text AND due_ms = $2::bigint AND body = $3::bytea",
          {taken.key, taken.due_ms, taken.body, next->due_ms, next->body});
    } else {
      database_.run(
          "DELETE FROM notices WHERE key = $1::text AND due_ms = $2::bigint AND body = $3::bytea",
          {taken.key, taken.due_ms, taken.body});
    }
  }

  bool spend(const std::string& key, std::int64_t most, std::int64_t now_ms,
             std::int64_t until_ms) override {
    database_.run(
        "DELETE FROM allowances WHERE key = ANY (ARRAY("
        "SELECT key FROM allowances WHERE until_ms <= $1::bigint FOR UPDATE SKIP LOCKED))",
        {now_ms});
    return database_
        .run(
            "INSERT INTO allowances SELECT $1::bytea, 1, $2::bigint WHERE $3::bigint > 0 "
            "ON CONFLICT (key) DO UPDATE SET used = allowances.used + 1 "
            "WHERE allowances.used < $3::bigint RETURNING used",
            {key, until_ms, most})
        .next();
  }

 private:
  Connection& database_;
};

}  // namespace

std::function<bool(Connection&)> on_player_tables(PlayerWork work) {
  return [work = std::move(work)](Connection& database) {
    PostgresPlayerTables tables(database);
    work(tables);
    return true;
  };
}

}  // namespace vedette::storage::postgres
