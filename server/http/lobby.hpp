#pragma once

// The routes that describe scenarios, games and the server.

#include <string>

#include "rules/umpire/game.hpp"
#include "server/game/shard.hpp"
#include "server/net/service.hpp"
#include "vedette/v1/lobby.pb.h"

namespace vedette::host {

net::Response list_scenarios();
/// Throws as `read_upload` does.
net::Response preview_scenario(Host& host, const std::string& text);
net::Response describe_server(const Host& host);
net::Response describe_site(const Settings& settings);
/// `before` is a game's id, or empty for the newest.
Task<net::Response> list_games(const Shard& shard, std::string before);

}  // namespace vedette::host
