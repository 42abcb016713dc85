#pragma once

#include <functional>

#include "server/host/game_request.hpp"
#include "server/host/shard.hpp"

namespace vedette::host {

/// Answers POST /v1/games, once the game is committed.
void create_game(Shard& shard, const net::Request& request, const GameRequest& wanted,
                 std::function<void(net::Response)> reply);

}  // namespace vedette::host
