#pragma once

#include "server/players/account.hpp"

namespace vedette::host {

/// Sets where the player's notices go, from a URL as people paste it. Throws Denied if they could
/// not go there.
void set_channel(Account& account, const v1::Channel& wanted, const Settings& settings);

}  // namespace vedette::host
