#include "server/http/play_again.hpp"

#include "server/game/packing.hpp"
#include "server/game/store_failure.hpp"
#include "server/game/stored_pictures.hpp"
#include "server/http/create_game.hpp"
#include "server/http/origins.hpp"
#include "server/http/responses.hpp"
#include "server/http/transfer.hpp"

namespace vedette::host {
namespace {

struct PastGame {
  record::Setup setup;
  std::shared_ptr<const Scenario> scenario;
  bool is_over = false;
  GameRequest seating;
};

PastGame past_game_in(const storage::StoredGame& stored, ScenarioCache& scenarios) {
  PastGame past;
  past.setup = parse_record<record::Setup>(stored.setup);
  past.scenario = scenarios.scenario_for(past.setup);
  past.is_over = restore_game(past.setup, stored, scenarios).is_over();
  past.seating.refereed = past.setup.refereed();
  past.seating.answers_at_once = past.setup.answers_at_once();
  for (const auto& [number, hash] : stored.access.token_hashes) {
    const Holder holder = Holder::from_number(number);
    if (holder.kind == Holder::Kind::bot)
      past.seating.bots.insert(past.scenario->seat(holder.seat).name);
  }
  return past;
}

/// Whether the game needs nobody but that side, so that no other seat's link need be handed out.
bool is_solitaire_for(const PastGame& past, const std::string& side) {
  const PublicRules& rules = past.scenario->public_rules;
  return !side.empty() && !rules.review && !rules.referee_combat &&
         std::ranges::all_of(rules.seats, [&](const Seat& seat) {
           return seat.is_referee() || seat.side == side || past.seating.bots.contains(seat.name);
         });
}

/// One that is lost is left out, and play goes on without it.
Task<storage::Files> pictures_of(const Call& call, const record::Setup& setup) {
  storage::Files pictures;
  for (const std::string& id : picture_ids_in(setup)) {
    auto lookup = co_await call.shard.look_up<std::string>(
        [&](auto reply) { call.shard.host.journal.find_file(call.game_id, id, reply); });
    if (lookup.damage) continue;
    if (auto bytes = found_by(std::move(lookup))) pictures[id] = std::move(*bytes);
  }
  co_return pictures;
}

net::Response for_the_admin_alone() {
  return error_response(403, v1::ERROR_CODE_FORBIDDEN,
                        "only whoever runs this server can start another game");
}

/// `holder` is the caller, unless that is the admin.
Task<net::Response> start_another(const Call& call, std::optional<Holder> holder) {
  Host& host = call.shard.host;
  Transfer transfer(call.shard, call.game_id, holder.value_or(Holder()));
  const AsyncMutex::Lock turn = co_await transfer.take_turn();
  const storage::StoredGame stored = co_await load_game(transfer, storage::From::latest);
  PastGame past = co_await call.shard.on_pool([&] { return past_game_in(stored, host.scenarios); });
  if (!past.is_over) {
    co_await transfer.hide_work();
    co_return error_response(409, v1::ERROR_CODE_FORBIDDEN, "this game is not over yet");
  }
  if (holder) {
    past.seating.only_side = past.scenario->seat(holder->seat).side;
    if (!is_solitaire_for(past, *past.seating.only_side)) co_return for_the_admin_alone();
  }
  NewGameSource source{past.scenario, {}};
  source.pictures = co_await pictures_of(call, past.setup);
  const auto read = [&] { return std::move(source); };
  co_return co_await create_game_from(call.shard, read, site_of(call.request), past.seating);
}

}  // namespace

Task<net::Response> play_again(const Call& call) {
  Host& host = call.shard.host;
  std::optional<Holder> holder;
  if (!is_admin(host, call.request)) {
    auto lookup = co_await call.shard.look_up<std::uint32_t>([&](auto reply) {
      host.journal.find_holder(call.game_id, hash_of_token(bearer_token(call.request)), reply);
    });
    const std::optional<std::uint32_t> number = found_by(std::move(lookup));
    if (!number) co_return unauthorized_response("ADMIN_TOKEN");
    holder = Holder::from_number(*number);
    if (!host.settings.lets_players_play_again || holder->kind != Holder::Kind::seat)
      co_return for_the_admin_alone();
  }
  try {
    co_return co_await start_another(call, holder);
  } catch (const GameDeleted&) {
    co_return error_response(404, v1::ERROR_CODE_NOT_FOUND, "there is no such game");
  }
}

}  // namespace vedette::host
