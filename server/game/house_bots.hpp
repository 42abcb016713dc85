#pragma once

// The seats that the server plays itself. Each is given its own seat's knowledge, and no more.

#include <map>
#include <optional>

#include "rules/bot/player.hpp"
#include "rules/umpire/game.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// The first of the bot's seats that the game waits for.
std::optional<SeatIndex> awaited_bot(const Game& game, const storage::Access& access);

/// When the game must be woken, or 0 for never. A bot's turn is stored as a deadline that has
/// passed, so that it goes on after a restart with nobody connected.
std::int64_t wake_time_ms(const Game& game, const storage::Access& access);

class HouseBots {
 public:
  /// One that will be accepted. Nothing if the bot is at a loss, and may not end its phase either.
  std::optional<v1::Order> next_order(const Game& game, SeatIndex seat);

 private:
  std::map<SeatIndex, bot::Player> players_;
};

}  // namespace vedette::host
