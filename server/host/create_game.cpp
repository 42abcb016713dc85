#include "server/host/create_game.hpp"

#include <spdlog/spdlog.h>

#include "rules/formats/scenario_file.hpp"
#include "rules/umpire/briefing.hpp"
#include "rules/umpire/dice.hpp"
#include "rules/umpire/game.hpp"
#include "server/host/responses.hpp"
#include "server/host/tokens.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::host {
namespace {

/// Links lead to wherever the caller found the server.
std::string authority_for_links(const net::Request& request) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
  const bool usable =
      !request.host.empty() && request.host.find_first_not_of(allowed) == std::string::npos;
  return usable ? request.host : "localhost";
}

net::Response response_to(storage::Outcome outcome, const v1::CreatedGame& created) {
  if (outcome != storage::Outcome::committed) {
    return error_response(503, v1::ERROR_CODE_UNAVAILABLE,
                          "the server could not store the game; try again later");
  }
  spdlog::info("created game {}", created.game_id());
  return json_response(200, created);
}

}  // namespace

void create_game(Shard& shard, const net::Request& request,
                 std::function<void(net::Response)> reply) {
  std::shared_ptr<const Scenario> scenario;
  try {
    // Only bundled rules: an upload must never make the server open a path.
    scenario = read_scenario({"scenario.toml", request.body}, find_bundled_rules);
  } catch (const InputError& error) {
    reply(error_response(400, v1::ERROR_CODE_INVALID_SCENARIO, error.what()));
    return;
  }
  const Game game(scenario, random_bytes(dice_secret_bytes));
  storage::NewGame stored{
      new_game_id(), game.setup().SerializeAsString(), game.checkpoint().SerializeAsString(), {}};
  v1::CreatedGame created;
  created.set_game_id(stored.id);
  for (SeatIndex index = 0; index < game.seat_count(); ++index) {
    v1::SeatLink& seat = *created.add_seats();
    seat.set_name(seat_name(*scenario, index));
    seat.set_token(new_token());
    seat.set_url(fmt::format("http://{}/games/{}#{}", authority_for_links(request), stored.id,
                             seat.token()));
    stored.token_hashes.push_back(hash_of_token(seat.token()));
  }
  auto then = [created, reply = std::move(reply)](storage::Outcome outcome) {
    reply(response_to(outcome, created));
  };
  shard.host.journal.create(std::move(stored), shard.here<storage::Outcome>(std::move(then)));
}

}  // namespace vedette::host
