#pragma once

// Who may take, give up or relink a seat. Each function throws Denied if the asker may not.

#include "server/game/reseating.hpp"

namespace vedette::host {

/// `takes_over` is the id of a deleted player, whose seat a link may take.
void join_seat(Reseating& game, const std::string& player, const v1::Join& wanted,
               const std::string& takes_over);

/// A creator's leaving withdraws a game that nobody else has joined.
void leave_seat(Reseating& game, const std::string& player);

/// Who asks for a seat's link. One of the first three is set.
struct LinkAsker {
  bool is_admin = false;
  std::string player;
  std::string token;
  /// With a token, as for `join_seat`.
  std::string takes_over;
};

/// Returns the new token or invitation, or "" if the link is withdrawn.
std::string relink_seat(Reseating& game, const LinkAsker& asker, const v1::NewLink& wanted);

}  // namespace vedette::host
