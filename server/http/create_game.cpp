#include "server/http/create_game.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "rules/umpire/game.hpp"
#include "rules/umpire/state/dice.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/stored_game.hpp"
#include "server/game/stored_pictures.hpp"
#include "server/http/origins.hpp"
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
  if (wanted.answers_at_once) {
    throw InputError(
        "with no referee, a game keeps its secrets from its creator too, so it needs the answer "
        "delay");
  }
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
    const bool is_withheld = wanted.only_side && scenario.seat(seat).side != *wanted.only_side;
    if (holder.kind == Holder::Kind::bot || is_withheld) continue;
    v1::SeatLink& link = *created.add_seats() = link_to(site, stored.id, name, token);
    if (!wanted.refereed) link.mutable_invitation()->swap(*link.mutable_token());
  }
  return created;
}

net::Response unstored() {
  return error_response(503, v1::ERROR_CODE_UNAVAILABLE,
                        "the server could not store the game; try again later");
}

struct Prepared {
  storage::NewGame stored;
  v1::CreatedGame created;
  storage::Files files;
};

Prepared prepare(NewGameSource source, const std::string& site, const GameRequest& wanted) {
  const auto& scenario = source.scenario;
  check_seating(*scenario, wanted);
  const Game game(scenario, {random_bytes(dice_secret_bytes), wanted.refereed, wall_clock_ms()});
  record::Setup setup = game.setup();
  setup.set_answers_at_once(wanted.answers_at_once);
  storage::NewGame stored{
      new_game_id(), setup.SerializeAsString(), game.checkpoint().SerializeAsString(), {}};
  v1::CreatedGame created = hand_out_seats(*scenario, wanted, site, stored);
  stored.deadline_ms = wake_time_ms(game, stored.access);
  stored.summary = summary_of(game);
  storage::Files files =
      scenario->pictures.empty() ? storage::Files() : files_of(stored.id, *scenario);
  files.merge(source.pictures);
  return {std::move(stored), std::move(created), std::move(files)};
}

/// Counts a game towards the limit before the journal has it.
class GameBeingMade {
 public:
  explicit GameBeingMade(Host& host) : host_(host), others_(host.games_being_made++) {}
  GameBeingMade(const GameBeingMade&) = delete;
  ~GameBeingMade() { --host_.games_being_made; }

  std::uint64_t others() const { return others_; }

 private:
  Host& host_;
  std::uint64_t others_;
};

}  // namespace

Task<net::Response> create_game(Shard& shard, const net::Request& request, GameRequest wanted) {
  const auto read = [&] {
    return NewGameSource{read_upload(shard.host, source_for(request, wanted)), {}};
  };
  co_return co_await create_game_from(shard, read, site_of(request), wanted);
}

Task<net::Response> create_game_from(Shard& shard, std::function<NewGameSource()> read,
                                     std::string site, GameRequest wanted) {
  using storage::Outcome;
  Host& host = shard.host;
  const GameBeingMade counted(host);
  const auto stored =
      co_await shard.look_up<std::uint64_t>([&](auto reply) { host.journal.count_games(reply); });
  if (!stored.found) co_return unstored();
  if (const std::uint64_t limit = host.settings.limits.games;
      *stored.found + counted.others() >= limit) {
    co_return error_response(
        507, v1::ERROR_CODE_TOO_LARGE,
        host.enforce("max-games", limit,
                     "the server has no room for another game; archive or delete some"));
  }
  Prepared game = co_await shard.on_pool([&] { return prepare(read(), site, wanted); });
  const std::string& id = game.created.game_id();
  const std::int64_t due_ms = game.stored.deadline_ms;
  const Outcome outcome = co_await shard.reply_to<Outcome>(
      [&](auto reply) { host.journal.create(std::move(game.stored), reply); });
  if (outcome != Outcome::committed) co_return unstored();
  // Nobody has a link yet, so nobody plays a game that lacks its pictures.
  const bool has_its_files = co_await keep_files(shard, id, std::move(game.files));
  if (!has_its_files) co_return unstored();
  host.alarms.set(id, due_ms);
  logging::write(logging::Level::info, "game_created", {{"game", id}});
  co_return json_response(200, game.created);
}

}  // namespace vedette::host
