#pragma once

// Changes to who holds a game's seats, which are asked for over HTTP and stored like any order.

#include "server/game/shared_game.hpp"

namespace vedette::host {

/// Copies to look at, or to change.
struct Reseating {
  const Game& game;
  storage::Access access;
  record::Seating seating;
  /// Nothing is stored unless this is set to the seat that has changed.
  std::optional<SeatIndex> changed;
};

/// It may throw Denied.
using Reseat = std::function<void(Reseating&)>;

/// Runs `change` on the game's own thread, in its turn among the requests, and takes the game from
/// another server as a hello does. So call it only for someone who is known to have business there.
/// Returns the seating after that, or throws Denied.
Task<record::Seating> reseat(Shard& shard, std::string game_id, Reseat change);

}  // namespace vedette::host
