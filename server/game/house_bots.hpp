#pragma once

// The seats that the server plays itself. Each is given its own seat's knowledge, and no more.

#include <map>
#include <optional>

#include "rules/bot/player.hpp"
#include "rules/umpire/game.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// The first bot-held seat that the game is waiting for.
std::optional<SeatIndex> awaited_bot(const Game& game, const storage::Access& access);

/// When the game must be woken, or 0 for never. A bot's turn is stored as an expired deadline, so
/// that the bot plays on after a restart with nobody connected.
std::int64_t wake_time_ms(const Game& game, const storage::Access& access);

class HouseBots {
 public:
  /// Returns a legal order. Nothing if the bot has none, and may not end its phase either.
  std::optional<v1::Order> next_order(const Game& game, SeatIndex seat);

 private:
  std::map<SeatIndex, bot::Player> players_;
};

}  // namespace vedette::host
