#pragma once

#include "rules/scenario/scenario.hpp"
#include "server/game/shard.hpp"
#include "server/http/game_request.hpp"
#include "server/http/routes.hpp"

namespace vedette::host {

struct NewGameSource {
  std::shared_ptr<const Scenario> scenario;
  /// Any whose bytes the scenario does not hold.
  storage::Files pictures;
};

/// Answers POST /v1/games, once the game is committed.
Task<net::Response> create_game(const Call& call, GameRequest wanted);
/// `read` runs on the pool, and only if there is room for the game.
Task<net::Response> create_game_from(Shard& shard, std::function<NewGameSource()> read,
                                     std::string site, GameRequest wanted);

/// A game has one rematch, so that two players who ask at once find each other in the same one.
std::string rematch_id(const std::string& game_id);

}  // namespace vedette::host
