#include "server/http/create_game.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "rules/umpire/game.hpp"
#include "rules/umpire/state/dice.hpp"
#include "server/game/house_bots.hpp"
#include "server/game/stored_game.hpp"
#include "server/game/stored_pictures.hpp"
#include "server/http/new_seats.hpp"
#include "server/http/origins.hpp"
#include "server/http/responses.hpp"
#include "server/http/seats.hpp"
#include "server/http/starters.hpp"
#include "server/http/uploads.hpp"
#include "server/ops/log.hpp"
#include "server/players/accounts.hpp"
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

/// Only a creator who is the referee has one, since it could otherwise use that invitation itself.
void start_as_player(GameRequest& wanted, const std::string& player) {
  if (wanted.answers_at_once) throw Denied(403, "answer_delay=none is for the admin token");
  if (wanted.own_seat == referee_name && !wanted.refereed)
    throw Denied(400, "give seat=referee or referee=none, but not both");
  if (!wanted.own_seat)
    throw Denied(400, "say which seat you take with seat=SEAT, which may be seat=referee");
  wanted.refereed = wanted.own_seat == referee_name;
  wanted.creator = player;
  wanted.offers[*wanted.own_seat] = player;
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
  storage::NewGame stored{wanted.rematch_of.empty() ? new_game_id() : rematch_id(wanted.rematch_of),
                          setup.SerializeAsString(),
                          game.checkpoint().SerializeAsString(),
                          {}};
  v1::CreatedGame created = hand_out_seats(game, wanted, site, stored);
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

Task<net::Response> create_game(const Call& call, GameRequest wanted) {
  Slots::Slot quota;
  const std::string token = bearer_token(call.request);
  if (is_device_key(token) && !is_admin(call.shard.host, call.request)) {
    const Account account = co_await signed_in(call.shard, token);
    start_as_player(wanted, account.id);
    quota = co_await use_quota(call, account);
  } else if (wanted.own_seat) {
    throw Denied(400, "seat=SEAT is for a player's key; a player joins the admin's game by a link");
  }
  const auto read = [&] {
    return NewGameSource{read_upload(call.shard.host, source_for(call.request, wanted)), {}};
  };
  co_return co_await create_game_from(call.shard, read, site_of(call.request), wanted);
}

std::string rematch_id(const std::string& game_id) {
  return derived_token(hash_of_token(game_id), "rematch").substr(0, new_game_id().size());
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
  if (!wanted.rematch_of.empty()) host.look_for_notices(wall_clock_ms());
  // The opening must follow from the scenario alone, so taking a seat is an entry of its own.
  if (wanted.own_seat) co_await accept_offer(shard, id, wanted.creator);
  co_return json_response(200, game.created);
}

}  // namespace vedette::host
