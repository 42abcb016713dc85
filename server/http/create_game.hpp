#pragma once

#include "server/game/shard.hpp"
#include "server/http/game_request.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

/// Answers POST /v1/games, once the game is committed.
Task<net::Response> create_game(Shard& shard, const net::Request& request, GameRequest wanted);

}  // namespace vedette::host
