#include "storage/sqlite/tables.hpp"

#include <limits>

#include "storage/checksum.hpp"
#include "storage/sqlite/entries.hpp"
#include "storage/sqlite/players.hpp"

namespace vedette::storage {
namespace {

/// 0 if there is no such game.
std::int64_t key_of(Database& database, std::string_view game_id) {
  return database.scalar("SELECT game FROM games WHERE id = ?", {game_id});
}

void add_checkpoint(Database& database, std::int64_t game, std::int64_t position,
                    std::string_view body) {
  database.run("INSERT INTO checkpoints VALUES (?, ?, ?, ?)",
               {game, position, Blob{body}, checksum_of(position, body)});
}

void replace_access(Database& database, std::int64_t game, const Access& access) {
  database.run("DELETE FROM tokens WHERE game = ?", {game});
  database.run("DELETE FROM webhooks WHERE game = ?", {game});
  for (const auto& [holder, hash] : access.token_hashes) {
    database.run("INSERT INTO tokens VALUES (?, ?, ?)", {game, std::int64_t{holder}, Blob{hash}});
  }
  for (const auto& [seat, url] : access.webhooks) {
    database.run("INSERT INTO webhooks VALUES (?, ?, ?)", {game, std::int64_t{seat}, Blob{url}});
  }
}

void replace_deadline(Database& database, std::int64_t game, std::int64_t due_ms) {
  database.run("DELETE FROM deadlines WHERE game = ?", {game});
  if (due_ms != 0) database.run("INSERT INTO deadlines VALUES (?, ?)", {game, due_ms});
}

void replace_summary(Database& database, std::int64_t game, std::string_view body) {
  database.run("REPLACE INTO summaries VALUES (?, ?)", {game, Blob{body}});
}

std::map<std::uint32_t, std::string> select_pairs(Database& database, const char* sql,
                                                  std::int64_t game) {
  std::map<std::uint32_t, std::string> pairs;
  Rows rows = database.query(sql, {game});
  while (rows.next()) pairs[static_cast<std::uint32_t>(rows.integer(0))] = rows.bytes(1);
  return pairs;
}

Checkpoint checkpoint_by(Database& database, std::int64_t game, std::int64_t position) {
  Rows rows = database.query(
      "SELECT position, body, checksum FROM checkpoints WHERE game = ? AND position <= ? "
      "ORDER BY position DESC LIMIT 1",
      {game, position});
  if (!rows.next()) throw Damage("its opening position is missing");
  return {static_cast<std::uint64_t>(rows.integer(0)), checked_bytes(rows, "checkpoint")};
}

}  // namespace

bool insert_game(Database& database, const NewGame& game) {
  if (key_of(database, game.id) != 0) return false;
  database.run("INSERT INTO games (id, setup, checksum) VALUES (?, ?, ?)",
               {game.id, Blob{game.setup}, checksum_of(0, game.setup)});
  const std::int64_t key = key_of(database, game.id);
  database.run("INSERT INTO heads VALUES (?, 0, 0, 0)", {key});
  replace_access(database, key, game.access);
  replace_deadline(database, key, game.deadline_ms);
  add_checkpoint(database, key, 0, game.opening);
  if (game.summary) replace_summary(database, key, *game.summary);
  if (game.seating) replace_seating(database, key, *game.seating);
  replace_notices(database, game.notices);
  return true;
}

bool insert_entry(Database& database, const Entry& entry) {
  const std::optional<Head> head = select_head(database, entry.game_id);
  const auto position = static_cast<std::int64_t>(entry.position);
  if (!head || std::cmp_not_equal(entry.first_position(), head->position + 1) ||
      !extend_entries(database, *head, entry)) {
    return false;
  }
  const std::int64_t game = head->game;
  if (entry.checkpoint) add_checkpoint(database, game, position, *entry.checkpoint);
  if (entry.access) replace_access(database, game, *entry.access);
  if (entry.deadline_ms) replace_deadline(database, game, *entry.deadline_ms);
  if (entry.summary) replace_summary(database, game, *entry.summary);
  if (entry.seating) replace_seating(database, game, *entry.seating);
  replace_notices(database, entry.notices);
  return true;
}

bool insert_files(Database& database, std::string_view game_id, const Files& files) {
  const std::int64_t game = key_of(database, game_id);
  if (game == 0) return false;
  for (const auto& [name, body] : files) {
    database.run(
        "INSERT INTO files VALUES (?, ?, ?) ON CONFLICT DO UPDATE "
        "SET checksum = excluded.checksum, body = excluded.body "
        "WHERE checksum IS NOT excluded.checksum OR body IS NOT excluded.body",
        {name, checksum_of(0, body), Blob{body}});
    database.run("INSERT OR IGNORE INTO game_files VALUES (?, ?)", {game, name});
  }
  return true;
}

bool delete_game(Database& database, std::string_view game_id,
                 std::optional<std::uint64_t> last_position) {
  const std::int64_t game = key_of(database, game_id);
  if (game == 0) return false;
  if (last_position &&
      std::cmp_not_equal(*last_position, select_head(database, game_id)->position)) {
    return false;
  }
  delete_entries(database, game_id, game);
  database.run(
      "DELETE FROM files WHERE name IN (SELECT name FROM game_files WHERE game = ?1) AND NOT "
      "EXISTS "
      "(SELECT 1 FROM game_files WHERE game_files.name = files.name AND game <> ?1)",
      {game});
  for (const char* sql :
       {"DELETE FROM tokens WHERE game = ?", "DELETE FROM webhooks WHERE game = ?",
        "DELETE FROM deadlines WHERE game = ?", "DELETE FROM summaries WHERE game = ?",
        "DELETE FROM checkpoints WHERE game = ?", "DELETE FROM game_files WHERE game = ?",
        "DELETE FROM seatings WHERE game = ?", "DELETE FROM game_players WHERE game = ?",
        "DELETE FROM games WHERE game = ?"}) {
    database.run(sql, {game});
  }
  return true;
}

std::optional<StoredGame> select_game(Database& database, std::string_view game_id, From from) {
  Rows setup = database.query("SELECT 0, setup, checksum, game FROM games WHERE id = ?", {game_id});
  if (!setup.next()) return std::nullopt;
  const std::int64_t key = setup.integer(3);
  StoredGame game{checked_bytes(setup, "setup"), {}, {}, 0, {}};
  Checkpoint start = checkpoint_by(
      database, key, from == From::latest ? std::numeric_limits<std::int64_t>::max() : 0);
  game.checkpoint = std::move(start.body);
  game.access = {select_pairs(database, "SELECT holder, hash FROM tokens WHERE game = ?", key),
                 select_pairs(database, "SELECT seat, url FROM webhooks WHERE game = ?", key)};
  if (Rows seating = database.query("SELECT body FROM seatings WHERE game = ?", {key});
      seating.next()) {
    game.seating = seating.bytes(0);
  }
  const Head head = select_head(database, game_id).value();
  if (head.position <
      database.scalar("SELECT max(position) FROM checkpoints WHERE game = ?", {key})) {
    throw Damage("entry " + std::to_string(head.position + 1) + " is missing");
  }
  game.last_position = static_cast<std::uint64_t>(head.position);
  if (from == From::opening_alone) return game;
  game.entries =
      select_bodies(database, head, static_cast<std::int64_t>(start.position), head.position);
  return game;
}

std::optional<Bodies> select_entries(Database& database, std::string_view game_id,
                                     std::uint64_t after, std::uint64_t last) {
  const std::optional<Head> head = select_head(database, game_id);
  if (!head || std::cmp_less(head->position, last)) return std::nullopt;
  return select_bodies(database, *head, static_cast<std::int64_t>(after),
                       static_cast<std::int64_t>(last));
}

std::optional<Checkpoint> select_checkpoint(Database& database, std::string_view game_id,
                                            std::uint64_t position) {
  const std::int64_t game = key_of(database, game_id);
  if (game == 0) return std::nullopt;
  return checkpoint_by(database, game, static_cast<std::int64_t>(position));
}

std::optional<std::string> select_file(Database& database, std::string_view game_id,
                                       std::string_view name) {
  Rows rows = database.query(
      "SELECT 0, body, checksum FROM game_files JOIN files USING (name) WHERE game = ? AND name = "
      "?",
      {key_of(database, game_id), name});
  if (!rows.next()) return std::nullopt;
  return checked_bytes(rows, "picture");
}

std::optional<std::uint32_t> select_holder(Database& database, std::string_view game_id,
                                           std::string_view token_hash) {
  Rows rows = database.query("SELECT holder FROM tokens WHERE game = ? AND hash = ?",
                             {key_of(database, game_id), Blob{token_hash}});
  if (!rows.next()) return std::nullopt;
  return static_cast<std::uint32_t>(rows.integer(0));
}

Deadlines select_deadlines(Database& database) {
  Deadlines deadlines;
  Rows rows = database.query("SELECT id, due_ms FROM deadlines JOIN games USING (game)");
  while (rows.next()) deadlines[rows.bytes(0)] = rows.integer(1);
  return deadlines;
}

Summaries select_summaries(Database& database, std::string_view before, std::size_t count) {
  const std::int64_t end =
      before.empty() ? std::numeric_limits<std::int64_t>::max() : key_of(database, before);
  Summaries summaries;
  Rows rows = database.query(
      "SELECT id, body FROM games LEFT JOIN summaries USING (game) WHERE game < ? "
      "ORDER BY game DESC LIMIT ?",
      {end, static_cast<std::int64_t>(count)});
  while (rows.next()) summaries.emplace_back(rows.bytes(0), rows.bytes(1));
  return summaries;
}

std::vector<std::string> select_game_ids(Database& database) {
  std::vector<std::string> ids;
  Rows rows = database.query("SELECT id FROM games ORDER BY game");
  while (rows.next()) ids.push_back(rows.bytes(0));
  return ids;
}

}  // namespace vedette::storage
