#pragma once

#include <functional>

#include "server/host/shard.hpp"

namespace vedette::host {

inline constexpr std::string_view without_a_referee = "referee=none";

/// Answers POST /v1/games, once the game is committed.
void create_game(Shard& shard, const net::Request& request,
                 std::function<void(net::Response)> reply);

}  // namespace vedette::host
