#include "server/http/create_game.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "rules/umpire/game.hpp"
#include "rules/umpire/state/dice.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/stored_game.hpp"
#include "server/http/responses.hpp"
#include "server/http/uploads.hpp"
#include "server/ops/log.hpp"
#include "server/session/links.hpp"
#include "server/session/tokens.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::host {
namespace {

SourceFile source_for(const net::Request& request, const GameRequest& wanted) {
  if (!wanted.scenario) return {"scenario.toml", request.body};
  if (!request.body.empty()) throw InputError("name a bundled scenario or send one, but not both");
  if (auto found = find_bundled(bundled_scenarios(), *wanted.scenario)) return std::move(*found);
  throw InputError(fmt::format("there is no bundled scenario {}; {}", quote(*wanted.scenario),
                               suggestion_for(*wanted.scenario, names_of(bundled_scenarios()))));
}

void check_seating(const Scenario& scenario, const GameRequest& wanted) {
  std::vector<std::string> players;
  for (const Seat& seat : scenario.public_rules.seats) {
    if (!seat.is_referee()) players.push_back(seat.name);
  }
  for (const std::string& name : wanted.bots) {
    if (std::ranges::count(players, name) > 0) continue;
    throw InputError(fmt::format("there is no player's seat {} for a bot; {}", quote(name),
                                 suggestion_for(name, players)));
  }
  if (wanted.refereed) return;
  if (scenario.public_rules.review || scenario.public_rules.referee_combat) {
    throw InputError(
        fmt::format("this scenario needs a referee, since it has {}",
                    scenario.public_rules.review ? "review = true" : R"(combat = "referee")"));
  }
  if (wanted.bots.size() == players.size()) {
    throw InputError("with a bot in every seat and no referee, nobody could watch this game");
  }
}

/// Returns the seats' links, and puts the hashes of their tokens in `stored`.
v1::CreatedGame hand_out_seats(const Scenario& scenario, const GameRequest& wanted,
                               const std::string& site, storage::NewGame& stored) {
  v1::CreatedGame created;
  created.set_game_id(stored.id);
  for (SeatIndex seat = 0; seat < scenario.seat_count(); ++seat) {
    if (!wanted.refereed && scenario.seat(seat).is_referee()) continue;
    const std::string& name = scenario.seat(seat).name;
    const std::string token = wanted.refereed ? new_token() : new_invitation();
    Holder holder{wanted.refereed ? Holder::Kind::seat : Holder::Kind::invitation, seat};
    if (wanted.bots.contains(name)) holder.kind = Holder::Kind::bot;
    stored.access.token_hashes[holder.number()] = hash_of_token(token);
    if (holder.kind == Holder::Kind::bot) continue;
    v1::SeatLink& link = *created.add_seats() = link_to(site, stored.id, name, token);
    if (!wanted.refereed) link.mutable_invitation()->swap(*link.mutable_token());
  }
  return created;
}

net::Response response_to(storage::Outcome outcome, const v1::CreatedGame& created) {
  if (outcome != storage::Outcome::committed) {
    return error_response(503, v1::ERROR_CODE_UNAVAILABLE,
                          "the server could not store the game; try again later");
  }
  logging::write(logging::Level::info, "game_created", {{"game", created.game_id()}});
  return json_response(200, created);
}

struct Prepared {
  storage::NewGame stored;
  v1::CreatedGame created;
};

Prepared prepare(Host& host, const net::Request& request, const GameRequest& wanted) {
  const auto scenario = read_upload(host, source_for(request, wanted));
  check_seating(*scenario, wanted);
  const Game game(scenario, {random_bytes(dice_secret_bytes), wanted.refereed, wall_clock_ms()});
  storage::NewGame stored{
      new_game_id(), game.setup().SerializeAsString(), game.checkpoint().SerializeAsString(), {}};
  v1::CreatedGame created =
      hand_out_seats(*scenario, wanted, site_of(request.host, request.is_secure), stored);
  stored.deadline_ms = wake_time_ms(game, stored.access);
  stored.summary = summary_of(game);
  return {std::move(stored), std::move(created)};
}

void store(Shard& shard, Prepared game, const Respond& reply) {
  auto then = [&host = shard.host, due_ms = game.stored.deadline_ms, created = game.created,
               reply](storage::Outcome outcome) {
    if (outcome == storage::Outcome::committed) host.alarms.set(created.game_id(), due_ms);
    reply(response_to(outcome, created));
  };
  shard.host.journal.create(std::move(game.stored), shard.here<storage::Outcome>(std::move(then)));
}

void prepare_and_store(Shard& shard, const net::Request& request, const GameRequest& wanted,
                       const Respond& reply) {
  shard.in_background([&shard, &request, wanted] { return prepare(shard.host, request, wanted); },
                      [&shard, reply](TaskResult<Prepared> game) {
                        game.thrown ? reply(response_to_failure(game.thrown))
                                    : store(shard, game.take(), reply);
                      });
}

}  // namespace

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): it cannot see a std::function free itself
void create_game(Shard& shard, const net::Request& request, const GameRequest& wanted,
                 std::function<void(net::Response)> reply) {
  Host& host = shard.host;
  const std::uint64_t others = host.games_being_made++;
  const Respond finish = [&host, reply = std::move(reply)](net::Response response) {
    --host.games_being_made;
    reply(std::move(response));
  };
  using Count = storage::Lookup<std::uint64_t>;
  host.journal.count_games(shard.here<Count>([&shard, &request, wanted, others,
                                              finish](const Count& stored) {
    const std::uint64_t limit = shard.host.settings.limits.games;
    if (!stored.found) {
      finish(response_to(storage::Outcome::refused, {}));
    } else if (*stored.found + others >= limit) {
      finish(error_response(
          507, v1::ERROR_CODE_TOO_LARGE,
          shard.host.enforce("max-games", limit,
                             "the server has no room for another game; archive or delete some")));
    } else {
      prepare_and_store(shard, request, wanted, finish);
    }
  }));
}
// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace vedette::host
