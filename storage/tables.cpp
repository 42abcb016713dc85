#include "storage/tables.hpp"

namespace vedette::storage {
namespace {

/// 0 if there is no such game.
std::int64_t key_of(Database& database, std::string_view game_id) {
  return database.scalar("SELECT game FROM games WHERE id = ?", {game_id});
}

/// The opening stays for good, since a replay starts from it.
void replace_checkpoint(Database& database, std::int64_t game, std::int64_t position,
                        std::string_view body) {
  database.run("DELETE FROM checkpoints WHERE game = ? AND position > 0", {game});
  database.run("INSERT INTO checkpoints VALUES (?, ?, ?)", {game, position, Blob{body}});
}

}  // namespace

bool insert_game(Database& database, const NewGame& game) {
  if (key_of(database, game.id) != 0) return false;
  database.run("INSERT INTO games (id, setup) VALUES (?, ?)", {game.id, Blob{game.setup}});
  const std::int64_t key = key_of(database, game.id);
  std::int64_t seat = 0;
  for (const std::string& hash : game.token_hashes) {
    database.run("INSERT INTO seats VALUES (?, ?, ?)", {key, seat++, Blob{hash}});
  }
  replace_checkpoint(database, key, 0, game.opening);
  return true;
}

bool insert_entry(Database& database, const Entry& entry) {
  const std::int64_t game = key_of(database, entry.game_id);
  const auto position = static_cast<std::int64_t>(entry.position);
  const std::int64_t last =
      database.scalar("SELECT max(position) FROM entries WHERE game = ?", {game});
  if (game == 0 || position != last + 1) return false;
  const int added = database.run(
      "INSERT INTO entries VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
      {game, position, std::int64_t{entry.seat}, Blob{entry.order_id}, Blob{entry.body}});
  if (added == 0) return false;
  if (entry.checkpoint) replace_checkpoint(database, game, position, *entry.checkpoint);
  return true;
}

std::optional<StoredGame> select_game(Database& database, std::string_view game_id) {
  Rows latest = database.query(
      "SELECT game, setup, position, body FROM games JOIN checkpoints USING (game) "
      "WHERE id = ? ORDER BY position DESC LIMIT 1",
      {game_id});
  if (!latest.next()) return std::nullopt;
  StoredGame game{latest.bytes(1), latest.bytes(3), {}, 0};
  std::int64_t position = latest.integer(2);
  Rows entries = database.query(
      "SELECT position, body FROM entries WHERE game = ? AND position > ? ORDER BY position",
      {latest.integer(0), position});
  while (entries.next()) {
    if (entries.integer(0) != ++position) throw std::runtime_error("a game's journal has a gap");
    game.entries.push_back(entries.bytes(1));
  }
  game.last_position = static_cast<std::uint64_t>(position);
  return game;
}

std::optional<std::uint32_t> select_seat(Database& database, std::string_view game_id,
                                         std::string_view token_hash) {
  Rows rows = database.query("SELECT seat FROM seats WHERE game = ? AND token_hash = ?",
                             {key_of(database, game_id), Blob{token_hash}});
  if (!rows.next()) return std::nullopt;
  return static_cast<std::uint32_t>(rows.integer(0));
}

std::optional<std::string> select_order(Database& database, std::string_view game_id,
                                        std::uint32_t seat, std::string_view order_id) {
  Rows rows =
      database.query("SELECT body FROM entries WHERE game = ? AND seat = ? AND order_id = ?",
                     {key_of(database, game_id), std::int64_t{seat}, Blob{order_id}});
  if (!rows.next()) return std::nullopt;
  return rows.bytes(0);
}

}  // namespace vedette::storage
