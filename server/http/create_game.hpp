#pragma once

#include <functional>

#include "server/game/shard.hpp"
#include "server/http/game_request.hpp"

namespace vedette::host {

/// Answers POST /v1/games, once the game is committed.
void create_game(Shard& shard, const net::Request& request, const GameRequest& wanted,
                 std::function<void(net::Response)> reply);

}  // namespace vedette::host
