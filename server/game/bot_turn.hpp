#pragma once

#include "server/game/house_bots.hpp"
#include "server/game/shared_game.hpp"

namespace vedette::host {

/// When the server's bots play. They think for a fixed time, whatever they have to do, and give
/// their orders at its end. If that was not enough, they think again for twice as long.
class BotTurn {
 public:
  /// Plays one round, which begins at `start`. It needs the open game's lock, and lets go of it
  /// while the bots think. Returns when the round counts as having ended, or nothing if they cannot
  /// play on.
  Task<std::optional<Time>> play_round(SharedGame& shared, AsyncMutex::Lock& lock, Time start);

 private:
  Duration thinking_time(SharedGame& shared, Time start) const;

  HouseBots bots_;
  /// How many rounds in a row have been too short.
  int doublings_ = 0;
};

}  // namespace vedette::host
