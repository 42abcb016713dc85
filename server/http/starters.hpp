#pragma once

// What a player needs in order to start games, and to upload what they are made from.

#include "server/http/routes.hpp"
#include "server/players/account.hpp"

namespace vedette::host {

/// Throws Denied unless the operator lets this player start games.
void check_may_start(const Account& account, const Settings& settings);

/// Has the body read only for such a player, within the limits for players' uploads.
void vet_as_starter(const Call& call, net::ReadBody& body);

/// Counts a new game towards the player's quotas, or throws Denied. Keep the slot until the game is
/// stored, so that two requests cannot both take the last place.
Task<Slots::Slot> use_quota(const Call& call, const Account& account);

}  // namespace vedette::host
