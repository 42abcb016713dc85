#pragma once

#include "rules/scenario/scenario.hpp"
#include "server/game/shard.hpp"
#include "server/http/game_request.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

struct NewGameSource {
  std::shared_ptr<const Scenario> scenario;
  /// Any whose bytes the scenario does not hold.
  storage::Files pictures;
};

/// Answers POST /v1/games, once the game is committed.
Task<net::Response> create_game(Shard& shard, const net::Request& request, GameRequest wanted);
/// `read` runs on the pool, and only if there is room for the game.
Task<net::Response> create_game_from(Shard& shard, std::function<NewGameSource()> read,
                                     std::string site, GameRequest wanted);

}  // namespace vedette::host
