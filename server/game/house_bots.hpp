#pragma once

// The seats that the server plays itself. Each is given its own seat's knowledge, and no more.
//
// The bots rehearse their turn on a copy of the game, so that everyone else is answered meanwhile.
// They then give all its orders in one commit, so that nobody can time the hidden ones among them.

#include <functional>
#include <map>
#include <optional>

#include "rules/bot/player.hpp"
#include "rules/umpire/game.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// The first bot-held seat that the game is waiting for.
std::optional<SeatIndex> awaited_bot(const Game& game, const storage::Access& access);

/// Whether any player's seat is not a bot's.
bool has_other_players(const Game& game, const storage::Access& access);

/// When the game must be woken, or 0 for never. A bot's turn is stored as an expired deadline, so
/// that the bot plays on after a restart with nobody connected.
std::int64_t wake_time_ms(const Game& game, const storage::Access& access);

struct Rehearsal {
  struct Step {
    SeatIndex seat;
    Moment moment;
    v1::Order order;
    /// What it told the bot.
    std::string outcome;
  };

  /// Empty if a bot has no order, and may not end its phase either.
  std::vector<Step> steps;
  bool was_cut_short = false;
};

class HouseBots {
 public:
  /// Plays until it is somebody else's move, a turn ends, or `must_stop()`, which is first asked
  /// after one order.
  Rehearsal rehearse(Game& copy, const storage::Access& access, std::int64_t now_ms,
                     const std::function<bool()>& must_stop);

 private:
  std::optional<v1::Order> next_order(const Game& game, SeatIndex seat);

  std::map<SeatIndex, bot::Player> players_;
};

/// Gives the orders in the real game, for as long as it goes as it did in the rehearsal.
std::vector<EncodedEntry> perform(const Rehearsal& rehearsal, Game& game,
                                  const storage::Access& access, std::int64_t now_ms);

}  // namespace vedette::host
