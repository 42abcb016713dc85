#include "server/host/create_game.hpp"

#include <spdlog/spdlog.h>

#include "rules/formats/scenario_file.hpp"
#include "rules/umpire/dice.hpp"
#include "rules/umpire/game.hpp"
#include "server/host/links.hpp"
#include "server/host/responses.hpp"
#include "server/host/tokens.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::host {
namespace {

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
    scenario = read_scenario({"scenario.toml", request.body}, shard.host.find_rules);
  } catch (const InputError& error) {
    reply(error_response(400, v1::ERROR_CODE_INVALID_SCENARIO, error.what()));
    return;
  }
  const bool refereed = request.query != without_a_referee;
  if (!refereed && (scenario->theatre.review || scenario->theatre.referee_combat)) {
    reply(error_response(
        400, v1::ERROR_CODE_INVALID_SCENARIO,
        fmt::format("this scenario needs a referee, since it has {}",
                    scenario->theatre.review ? "review = true" : R"(combat = "referee")")));
    return;
  }
  const Game game(scenario, {random_bytes(dice_secret_bytes), refereed, wall_clock_ms()});
  storage::NewGame stored{new_game_id(),
                          game.setup().SerializeAsString(),
                          game.checkpoint().SerializeAsString(),
                          {},
                          game.deadline_ms().value_or(0)};
  v1::CreatedGame created;
  created.set_game_id(stored.id);
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    if (!refereed && scenario->seat(seat).is_referee()) continue;
    const std::string token = refereed ? new_token() : new_invitation();
    const Holder holder{refereed ? Holder::Kind::seat : Holder::Kind::invitation, seat};
    stored.access.token_hashes[holder.number()] = hash_of_token(token);
    v1::SeatLink& link = *created.add_seats() =
        link_to(request.host, stored.id, scenario->seat(seat).name, token);
    if (!refereed) link.mutable_invitation()->swap(*link.mutable_token());
  }
  auto then = [&host = shard.host, due_ms = stored.deadline_ms, created,
               reply = std::move(reply)](storage::Outcome outcome) {
    if (outcome == storage::Outcome::committed) host.alarms.set(created.game_id(), due_ms);
    reply(response_to(outcome, created));
  };
  shard.host.journal.create(std::move(stored), shard.here<storage::Outcome>(std::move(then)));
}

}  // namespace vedette::host
