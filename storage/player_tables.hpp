#pragma once

// What is stored beside the games: players, which games each is in, the notices that wait to be
// sent, and counts for rate limits.

#include <set>
#include <span>

#include "storage/journal.hpp"

namespace vedette::storage {

struct StoredPlayer {
  std::string id;
  /// How many times it has been stored.
  std::int64_t version = 0;
  std::string name;
  std::string body;
};

/// How far a player has followed a game, in its seat's sequence numbers.
struct ReadMarks {
  std::int64_t seen = 0;
  std::int64_t chat = 0;
};

struct SeatedGame {
  std::string id;
  /// The body of its Seating.
  std::string seating;
  /// Those of the player that it was found for.
  ReadMarks marks;
};

/// Each call may throw as its database does. Each write is atomic, and changes nothing if it
/// returns false.
class PlayerTables {
 public:
  virtual ~PlayerTables() = default;

  virtual std::optional<StoredPlayer> find_player(const std::string& id) = 0;
  virtual std::optional<StoredPlayer> find_player_by_key(const std::string& key_hash) = 0;
  /// In order of id.
  virtual std::vector<StoredPlayer> list_players(const std::string& after, std::int64_t count) = 0;
  virtual std::int64_t count_players() = 0;
  /// By id, for those that exist.
  virtual std::map<std::string, std::string> find_names(const std::set<std::string>& ids) = 0;
  /// Stores the next version, with just these keys. False if the stored version is not
  /// `player.version`, or another player has one of the keys.
  virtual bool put_player(const StoredPlayer& player, const std::set<std::string>& key_hashes,
                          std::span<const Notice> notices) = 0;
  /// False if the stored version is not `player.version`.
  virtual bool delete_player(const StoredPlayer& player) = 0;

  /// Nothing if the game has no Seating.
  virtual std::optional<SeatedGame> find_game(const std::string& id, const std::string& player) = 0;
  /// The unfinished first, and then the newest first.
  virtual std::vector<SeatedGame> list_games_of(const std::string& player, std::int64_t count) = 0;
  /// Newest first, but for those whose creator has been deleted.
  virtual std::vector<SeatedGame> list_open_games(std::int64_t count) = 0;
  virtual std::int64_t count_unfinished_games_by(const std::string& creator) = 0;
  /// It never moves a mark back. False if the player is not in the game.
  virtual bool put_marks(const std::string& game_id, const std::string& player,
                         ReadMarks marks) = 0;

  /// The first that are due first.
  virtual std::vector<Notice> list_notices(std::int64_t count) = 0;
  /// Unless there is one with its key.
  virtual void add_notice(const Notice& notice) = 0;
  /// Takes up to `count` that are due, and makes them due again at `until_ms`. So no other server
  /// sends them meanwhile, and one that is never settled is not lost.
  virtual std::vector<Notice> take_notices(std::int64_t now_ms, std::int64_t until_ms,
                                           std::int64_t count) = 0;
  /// Puts `next` in the place of a notice that was taken, or deletes it, unless it has been
  /// replaced or taken again since.
  virtual void settle_notice(const Notice& taken, const std::optional<Notice>& next) = 0;

  /// Counts one use, and returns false if `key` has had `most` already. The count begins with a
  /// first use, and is forgotten at that use's `until_ms`.
  virtual bool spend(const std::string& key, std::int64_t most, std::int64_t now_ms,
                     std::int64_t until_ms) = 0;
};

/// For rows of either database, in the order of the structures' fields.
template <class Rows>
std::vector<StoredPlayer> players_in(Rows rows) {
  std::vector<StoredPlayer> players;
  while (rows.next())
    players.push_back({rows.bytes(0), rows.integer(1), rows.bytes(2), rows.bytes(3)});
  return players;
}

template <class Rows>
std::vector<SeatedGame> seated_games_in(Rows rows) {
  std::vector<SeatedGame> games;
  while (rows.next())
    games.push_back({rows.bytes(0), rows.bytes(1), {rows.integer(2), rows.integer(3)}});
  return games;
}

template <class Rows>
std::vector<Notice> notices_in(Rows rows) {
  std::vector<Notice> notices;
  while (rows.next()) notices.push_back({rows.bytes(0), rows.integer(1), rows.bytes(2)});
  return notices;
}

template <class Value>
std::optional<Value> first_of(std::vector<Value> values) {
  return values.empty() ? std::nullopt : std::optional(std::move(values.front()));
}

}  // namespace vedette::storage
