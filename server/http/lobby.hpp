#pragma once

// The admin endpoints that describe scenarios, games and the server.

#include <functional>
#include <string>

#include "rules/umpire/game.hpp"
#include "server/game/shard.hpp"
#include "vedette/v1/lobby.pb.h"

namespace vedette::host {

net::Response list_scenarios();
/// Throws as `read_upload` does.
net::Response preview_scenario(Host& host, const std::string& text);
net::Response describe_server(const Host& host);
/// `before` is a game's id, or empty for the newest.
void list_games(Shard& shard, const std::string& before, std::function<void(net::Response)> reply);

}  // namespace vedette::host
