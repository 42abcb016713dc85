#pragma once

// Games as a player is shown them in a list.

#include "server/game/seating.hpp"
#include "server/players/tables.hpp"

namespace vedette::host {

struct KnownGame {
  std::string id;
  record::Seating seating;
  /// The asker's.
  storage::ReadMarks marks;
};

/// Nothing if the game is gone, or has no seating.
Task<std::optional<KnownGame>> known_game(const Shard& shard, std::string id, std::string player);

/// Null if the player has none there.
const record::SeatRecord* seat_record_of(const record::Seating& seating, const std::string& player);
std::uint32_t unread_lines(const record::SeatRecord& seat, storage::ReadMarks marks,
                           std::int64_t now_ms);

/// Each has the players' names, and of the seats' own parts only that of `player`, who may be "".
Task<v1::GameCards> cards_for(const Shard& shard, std::vector<KnownGame> games, std::string player);
Task<v1::GameCard> card_for(const Shard& shard, KnownGame game, std::string player);

/// Both are in the order that GameCards gives.
Task<v1::GameCards> games_of_player(const Shard& shard, std::string player);
Task<v1::GameCards> open_games_for(const Shard& shard, std::string player);

}  // namespace vedette::host
