#include "server/http/play_again.hpp"

#include "server/game/packing.hpp"
#include "server/game/store_failure.hpp"
#include "server/game/stored_pictures.hpp"
#include "server/http/create_game.hpp"
#include "server/http/origins.hpp"
#include "server/http/responses.hpp"
#include "server/http/seats.hpp"
#include "server/http/starters.hpp"
#include "server/http/transfer.hpp"
#include "server/players/accounts.hpp"
#include "server/players/cards.hpp"
#include "server/session/holders.hpp"

namespace vedette::host {
namespace {

struct PastGame {
  record::Setup setup;
  std::shared_ptr<const Scenario> scenario;
  bool is_over = false;
  storage::Access access;
};

PastGame past_game_in(const storage::StoredGame& stored, ScenarioCache& scenarios) {
  PastGame past;
  past.setup = parse_record<record::Setup>(stored.setup);
  past.scenario = scenarios.scenario_for(past.setup);
  past.is_over = restore_game(past.setup, stored, scenarios).is_over();
  past.access = stored.access;
  return past;
}

Task<PastGame> finished_game(const Call& call, Holder asker) {
  Transfer transfer(call.shard, call.id, asker);
  const AsyncMutex::Lock turn = co_await transfer.take_turn();
  const storage::StoredGame stored = co_await load_game(transfer, storage::From::latest);
  PastGame past =
      co_await call.shard.on_pool([&] { return past_game_in(stored, call.shard.host.scenarios); });
  if (past.is_over) co_return past;
  co_await transfer.hide_work();
  throw Denied(409, "this game is not over yet");
}

/// The seat that the holder of this one has in the next game. Swapped, each side's holders take
/// the next side's seats.
const Seat& next_seat(const Call& call, const Scenario& scenario, SeatIndex index) {
  const Seat& seat = scenario.seat(index);
  if (call.request.query.empty() || seat.is_referee()) return seat;
  const auto side = std::ranges::find(scenario.sides, seat.side, &Side::id);
  const Side& next = side + 1 == scenario.sides.end() ? scenario.sides.front() : side[1];
  if (next.seats.size() != side->seats.size())
    throw Denied(409, "the sides have different numbers of seats, so they cannot be swapped");
  return scenario.seat(
      *(next.seats.begin() + (std::ranges::find(side->seats, index) - side->seats.begin())));
}

GameRequest same_seating(const Call& call, const PastGame& past) {
  GameRequest seating;
  seating.refereed = past.setup.refereed();
  seating.answers_at_once = past.setup.answers_at_once();
  for (SeatIndex seat = 0; seat < past.scenario->seat_count(); ++seat) {
    if (has_holder(past.access, {Holder::Kind::bot, seat}))
      seating.bots.insert(next_seat(call, *past.scenario, seat).name);
  }
  return seating;
}

/// Whether the game needs nobody but that side, so that no other seat's link need be handed out.
bool is_solitaire_for(const PublicRules& rules, const GameRequest& seating) {
  return !seating.only_side.value_or("").empty() && !rules.review && !rules.referee_combat &&
         std::ranges::all_of(rules.seats, [&](const Seat& seat) {
           return seat.is_referee() || seat.side == seating.only_side ||
                  seating.bots.contains(seat.name);
         });
}

/// One that is lost is left out, and play goes on without it.
Task<storage::Files> pictures_of(const Call& call, const record::Setup& setup) {
  storage::Files pictures;
  for (const std::string& id : picture_ids_in(setup)) {
    auto lookup = co_await call.shard.look_up<std::string>(
        [&](auto reply) { call.shard.host.journal.find_file(call.id, id, reply); });
    if (lookup.damage) continue;
    if (auto bytes = found_by(std::move(lookup))) pictures[id] = std::move(*bytes);
  }
  co_return pictures;
}

Task<net::Response> start_another(const Call& call, const PastGame& past, GameRequest seating) {
  NewGameSource source{past.scenario, {}};
  source.pictures = co_await pictures_of(call, past.setup);
  const auto read = [&] { return std::move(source); };
  co_return co_await create_game_from(call.shard, read, site_of(call.request), std::move(seating));
}

/// For a link's holder, on a server that lets it play the bots again.
Task<net::Response> play_the_bots_again(const Call& call, Holder holder) {
  constexpr const char* not_allowed = "only whoever runs this server can start another game";
  if (!call.shard.host.settings.lets_players_play_again ||
      (holder.kind != Holder::Kind::seat && holder.kind != Holder::Kind::player)) {
    throw Denied(403, not_allowed);
  }
  const PastGame past = co_await finished_game(call, holder);
  GameRequest seating = same_seating(call, past);
  seating.only_side = next_seat(call, *past.scenario, holder.seat).side;
  if (!is_solitaire_for(past.scenario->public_rules, seating)) throw Denied(403, not_allowed);
  co_return co_await start_another(call, past, std::move(seating));
}

/// Nothing if nobody has offered the rematch yet.
Task<std::optional<net::Response>> accept_rematch(const Call& call, const std::string& player) {
  v1::CreatedGame created;
  created.set_game_id(rematch_id(call.id));
  const std::optional<KnownGame> game = co_await known_game(call.shard, created.game_id(), player);
  if (!game) co_return std::nullopt;
  if (seat_record_of(game->seating, player) == nullptr)
    throw Denied(409, "this game has had its rematch, and you have no seat there");
  co_await accept_offer(call.shard, created.game_id(), player);
  co_return json_response(200, created);
}

/// The same, with a seat kept for each player.
Task<GameRequest> seating_with_offers(const Call& call, const PastGame& past) {
  GameRequest seating = same_seating(call, past);
  for (SeatIndex seat = 0; seat < past.scenario->seat_count(); ++seat) {
    const std::optional<Account> player =
        co_await account_by_id(call.shard, player_in(past.access, seat));
    if (!player) continue;
    seating.offers[next_seat(call, *past.scenario, seat).name] = player->id;
    seating.rematch_of = call.id;
    seating.answers_at_once = false;
  }
  co_return seating;
}

/// The asker gets invitations for the seats that had only links, but never the referee's.
Task<net::Response> offer_rematch(const Call& call, const Account& account, Holder holder) {
  const PastGame past = co_await finished_game(call, holder);
  GameRequest seating = co_await seating_with_offers(call, past);
  seating.creator = account.id;
  seating.own_seat = next_seat(call, *past.scenario, holder.seat).name;
  seating.refereed = seating.offers.contains(std::string(referee_name));
  const Slots::Slot quota = co_await use_quota(call, account);
  co_return co_await start_another(call, past, std::move(seating));
}

Task<net::Response> rematch(const Call& call, Holder holder) {
  const Account account = co_await signed_in(call.shard, bearer_token(call.request));
  std::optional<net::Response> accepted = co_await accept_rematch(call, account.id);
  if (accepted) co_return std::move(*accepted);
  const Settings& settings = call.shard.host.settings;
  if (settings.lets_players_play_again && !account.may_start(settings))
    co_return co_await play_the_bots_again(call, holder);
  check_may_start(account, settings);
  net::Response offered = co_await offer_rematch(call, account, holder);
  // It is refused if another player's offer was stored first.
  if (offered.status == 503) accepted = co_await accept_rematch(call, account.id);
  co_return accepted.value_or(std::move(offered));
}

Task<net::Response> play_again_as_admin(const Call& call) {
  const PastGame past = co_await finished_game(call, Holder());
  GameRequest seating = co_await seating_with_offers(call, past);
  const std::optional<KnownGame> earlier = co_await known_game(call.shard, rematch_id(call.id), "");
  if (earlier && !seating.offers.empty())
    throw Denied(409, "its players have been offered a rematch already, as game " + earlier->id);
  co_return co_await start_another(call, past, std::move(seating));
}

Task<net::Response> play_again_for_caller(const Call& call) {
  if (is_admin(call.shard.host, call.request)) co_return co_await play_again_as_admin(call);
  const std::optional<Holding> holding =
      co_await holding_in(call.shard, call.id, bearer_token(call.request));
  if (!holding) co_return unauthorized_response("ADMIN_TOKEN, or the key of a player in this game");
  if (holding->player.empty()) co_return co_await play_the_bots_again(call, holding->holder);
  co_return co_await rematch(call, holding->holder);
}

}  // namespace

Task<net::Response> play_again(const Call& call) {
  try {
    co_return co_await play_again_for_caller(call);
  } catch (const GameDeleted&) {
    co_return error_response(404, v1::ERROR_CODE_NOT_FOUND, "there is no such game");
  }
}

}  // namespace vedette::host
