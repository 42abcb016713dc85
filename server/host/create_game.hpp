#pragma once

#include <functional>

#include "server/host/shard.hpp"

namespace vedette::host {

/// Answers POST /v1/games, once the game is committed.
void create_game(Shard& shard, const net::Request& request,
                 std::function<void(net::Response)> reply);

}  // namespace vedette::host
