#pragma once

// Who gets each seat of a new game.

#include "rules/umpire/game.hpp"
#include "server/http/game_request.hpp"
#include "storage/journal.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::host {

/// Throws InputError if the scenario cannot be played like that.
void check_seating(const Scenario& scenario, const GameRequest& wanted);

/// Returns the seats' links, and puts who holds each seat in `stored`.
v1::CreatedGame hand_out_seats(const Game& game, const GameRequest& wanted, const std::string& site,
                               storage::NewGame& stored);

}  // namespace vedette::host
