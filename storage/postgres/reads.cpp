#include "storage/postgres/reads.hpp"

#include "storage/checksum.hpp"

namespace vedette::storage::postgres {
namespace {

/// Each row is a number, bytes, any checksum, and which part of the game it is.
constexpr const char* parts_of_a_game = R"sql(
  WITH it AS (
    SELECT *, $2::bigint = 1 AND checkpoint IS NOT NULL AS skips
    FROM heads LEFT JOIN games USING (game) WHERE id = $1::text)
  SELECT position, NULL::bytea, NULL::bigint, 'head' FROM it
  UNION ALL SELECT 0, setup, setup_checksum, 'setup' FROM it WHERE setup IS NOT NULL
  UNION ALL SELECT 0, opening, opening_checksum, 'checkpoint' FROM it
    WHERE NOT skips AND opening IS NOT NULL
  UNION ALL SELECT checkpoint_position, checkpoint, checkpoint_checksum, 'checkpoint' FROM it
    WHERE skips
  UNION ALL SELECT key::bigint, decode(value, 'hex'), NULL, 'token'
    FROM it, jsonb_each_text(tokens)
  UNION ALL SELECT key::bigint, decode(value, 'hex'), NULL, 'webhook'
    FROM it, jsonb_each_text(webhooks)
  UNION ALL SELECT entries.position, body, checksum, 'entry' FROM it JOIN entries USING (game)
    WHERE $3::bigint = 1 AND entries.position > CASE WHEN skips THEN checkpoint_position ELSE 0 END
)sql";

constexpr const char* and_its_seating = R"sql(
  UNION ALL SELECT 0, body, NULL, 'seating' FROM it JOIN seatings USING (game)
)sql";

/// A row at position 0 shows that the game is that long.
constexpr const char* some_entries = R"sql(
  WITH it AS (SELECT game FROM heads WHERE id = $1::text AND position >= $3::bigint)
  SELECT 0::bigint, NULL::bytea, NULL::bigint FROM it
  UNION ALL SELECT position, body, checksum FROM it JOIN entries USING (game)
    WHERE position > $2::bigint AND position <= $3::bigint
)sql";

constexpr const char* a_checkpoint = R"sql(
  SELECT coalesce(later.position, 0), coalesce(later.body, opening),
         coalesce(later.checksum, opening_checksum)
  FROM heads JOIN games USING (game) LEFT JOIN LATERAL (
    SELECT * FROM checkpoints WHERE game = heads.game AND position <= $2::bigint
    ORDER BY position DESC LIMIT 1) AS later ON true
  WHERE id = $1::text
)sql";

Bodies unbroken(std::map<std::int64_t, std::string> entries, std::int64_t after,
                std::int64_t last) {
  Bodies bodies;
  std::int64_t reached = after;
  for (auto& [position, body] : entries) {
    if (position != reached + 1) break;
    bodies.push_back(std::move(body));
    reached = position;
  }
  if (reached == last && bodies.size() == entries.size()) return bodies;
  throw Damage(reached > last ? "it goes on after entry " + std::to_string(last)
                              : "entry " + std::to_string(reached + 1) + " is missing");
}

}  // namespace

void touch_games(Connection& database) {
  database.run("SELECT FROM heads, games, entries LIMIT 0");
}

std::optional<StoredGame> select_game(Connection& database, const std::string& game_id, From from,
                                      bool has_player_tables) {
  static const std::string all_parts = std::string(parts_of_a_game) + and_its_seating;
  Rows rows =
      database.run(has_player_tables ? all_parts.c_str() : parts_of_a_game,
                   {game_id, from == From::latest ? 1 : 0, from == From::opening_alone ? 0 : 1});
  StoredGame game;
  std::optional<std::int64_t> head;
  std::optional<std::int64_t> start;
  std::map<std::int64_t, std::string> entries;
  while (rows.next()) {
    const std::string part = rows.bytes(3);
    const std::int64_t number = rows.integer(0);
    const bool has_checksum = part == "entry" || part == "setup" || part == "checkpoint";
    std::string bytes = has_checksum ? checked_bytes(rows, part.c_str()) : rows.bytes(1);
    if (part == "entry") {
      entries[number] = std::move(bytes);
    } else if (part == "head") {
      head = number;
    } else if (part == "setup") {
      game.setup = std::move(bytes);
    } else if (part == "seating") {
      game.seating = std::move(bytes);
    } else if (part == "checkpoint") {
      game.checkpoint = std::move(bytes);
      start = number;
    } else {
      auto& pairs = part == "token" ? game.access.token_hashes : game.access.webhooks;
      pairs[static_cast<std::uint32_t>(number)] = std::move(bytes);
    }
  }
  if (!head) return std::nullopt;
  if (!start) throw Damage("its opening position is missing");
  if (from != From::opening_alone) game.entries = unbroken(std::move(entries), *start, *head);
  game.last_position = static_cast<std::uint64_t>(*head);
  return game;
}

std::optional<Bodies> select_entries(Connection& database, const std::string& game_id,
                                     std::uint64_t after, std::uint64_t last) {
  const auto start = static_cast<std::int64_t>(after);
  const auto end = static_cast<std::int64_t>(last);
  Rows rows = database.run(some_entries, {game_id, start, end});
  std::map<std::int64_t, std::string> entries;
  while (rows.next()) {
    entries[rows.integer(0)] = rows.integer(0) == 0 ? "" : checked_bytes(rows, "entry");
  }
  if (entries.erase(0) == 0) return std::nullopt;
  return unbroken(std::move(entries), start, end);
}

std::optional<Checkpoint> select_checkpoint(Connection& database, const std::string& game_id,
                                            std::uint64_t position) {
  Rows rows = database.run(a_checkpoint, {game_id, static_cast<std::int64_t>(position)});
  if (!rows.next()) return std::nullopt;
  return Checkpoint{static_cast<std::uint64_t>(rows.integer(0)), checked_bytes(rows, "checkpoint")};
}

std::optional<std::string> select_file(Connection& database, const std::string& game_id,
                                       const std::string& name) {
  Rows rows = database.run(
      "SELECT 0::bigint, body, checksum FROM heads JOIN game_files USING (game) "
      "JOIN files USING (name) WHERE id = $1::text AND name = $2::text",
      {game_id, name});
  if (!rows.next()) return std::nullopt;
  return checked_bytes(rows, "picture");
}

std::optional<std::uint32_t> select_holder(Connection& database, const std::string& game_id,
                                           const std::string& token_hash) {
  Rows rows = database.run(
      "SELECT key::bigint FROM heads JOIN games USING (game), jsonb_each_text(tokens) "
      "WHERE id = $1::text AND value = encode($2::bytea, 'hex')",
      {game_id, token_hash});
  if (!rows.next()) return std::nullopt;
  return static_cast<std::uint32_t>(rows.integer(0));
}

std::optional<std::string> select_order(Connection& database, const std::string& game_id,
                                        std::uint32_t seat, const std::string& order_id) {
  Rows rows = database.run(
      "SELECT entries.position, body, checksum FROM heads JOIN entries USING (game) "
      "WHERE id = $1::text AND seat = $2::bigint AND order_id = $3::bytea",
      {game_id, std::int64_t{seat}, order_id});
  if (!rows.next()) return std::nullopt;
  return checked_bytes(rows, "entry");
}

Deadlines select_deadlines(Connection& database) {
  return deadlines_in(
      database.run("SELECT id, due_ms FROM games JOIN heads USING (game) WHERE due_ms <> 0"));
}

std::uint64_t select_game_count(Connection& database) {
  Rows rows = database.run("SELECT count(*) FROM heads");
  rows.next();
  return static_cast<std::uint64_t>(rows.integer(0));
}

Summaries select_summaries(Connection& database, const std::string& before, std::size_t count) {
  Rows rows = database.run(
      "SELECT id, summary FROM heads LEFT JOIN games USING (game) "
      "WHERE game < CASE WHEN $1::text = '' THEN 9223372036854775807 "
      "                  ELSE (SELECT game FROM heads WHERE id = $1::text) END "
      "ORDER BY game DESC LIMIT $2::bigint",
      {before, static_cast<std::int64_t>(count)});
  Summaries summaries;
  while (rows.next()) summaries.emplace_back(rows.bytes(0), rows.bytes(1));
  return summaries;
}

std::vector<std::string> select_game_ids(Connection& database) {
  Rows rows = database.run("SELECT id FROM heads ORDER BY game");
  std::vector<std::string> ids;
  while (rows.next()) ids.push_back(rows.bytes(0));
  return ids;
}

Deadlines deadlines_in(Rows rows) {
  Deadlines deadlines;
  while (rows.next()) deadlines[rows.bytes(0)] = rows.integer(1);
  return deadlines;
}

}  // namespace vedette::storage::postgres
