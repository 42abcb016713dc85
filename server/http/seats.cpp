#include "server/http/seats.hpp"

#include "server/http/origins.hpp"
#include "server/http/responses.hpp"
#include "server/players/accounts.hpp"
#include "server/players/cards.hpp"
#include "server/players/seat_changes.hpp"
#include "server/session/admission.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

Task<std::string> asking_player(const Call& call) {
  const Account account = co_await signed_in(call.shard, bearer_token(call.request));
  co_return account.id;
}

bool is_in(const KnownGame& game, const std::string& player) {
  return game.seating.creator() == player || seat_record_of(game.seating, player) != nullptr;
}

/// A deleted creator's game is not, since nobody might be left to play against.
Task<bool> is_open_to_all(const Shard& shard, const KnownGame& game) {
  if (seating_to_store(game.seating).stage != storage::Seating::Stage::has_open_seats)
    co_return false;
  const std::optional<Account> creator = co_await account_by_id(shard, game.seating.creator());
  co_return creator.has_value() || game.seating.creator().empty();
}

/// A game that does not exist gets the same answer as a stranger's.
Task<KnownGame> game_of(const Call& call, const std::string& player, bool may_be_open) {
  std::optional<KnownGame> game = co_await known_game(call.shard, call.id, player);
  bool may_look = game && is_in(*game, player);
  if (game && !may_look && may_be_open) may_look = co_await is_open_to_all(call.shard, *game);
  if (may_look) co_return std::move(*game);
  throw Denied(404, may_be_open ? "you have no seat in this game, and none is open"
                                : "this is not one of your games");
}

Task<Holding> link_in_game(const Call& call, std::string token) {
  const std::optional<Holding> holding = co_await holding_in(call.shard, call.id, std::move(token));
  if (holding) co_return *holding;
  throw Denied(401, std::string(unknown_token));
}

/// A game that has only ever had links has no stored seating, so it is loaded.
Task<KnownGame> game_for_a_link(const Call& call) {
  std::optional<KnownGame> game = co_await known_game(call.shard, call.id, "");
  if (game) co_return std::move(*game);
  const auto look = [](Reseating& /*game*/) {};
  record::Seating seating = co_await reseat(call.shard, call.id, look);
  co_return KnownGame{call.id, std::move(seating), {}};
}

/// The id of the player who had the seat, if that player has been deleted.
Task<std::string> deleted_player_in(const Call& call, Holder holder) {
  const std::optional<KnownGame> game = co_await known_game(call.shard, call.id, "");
  if (!game) co_return "";
  std::string player = game->seating.seats(static_cast<int>(holder.seat)).player();
  const std::optional<Account> account = co_await account_by_id(call.shard, player);
  if (account) player.clear();
  co_return player;
}

/// Checks the token before the game is opened for it, and returns as `deleted_player_in` does.
Task<std::string> check_joining_token(const Call& call, const std::string& player,
                                      const std::string& token) {
  const std::optional<Holding> holding = co_await holding_in(call.shard, call.id, token);
  if (holding) co_return co_await deleted_player_in(call, holding->holder);
  const std::optional<KnownGame> game = co_await known_game(call.shard, call.id, player);
  if (game && is_in(*game, player)) co_return "";
  throw WrongCode("that link is wrong, or has been used or replaced");
}

Task<LinkAsker> link_asker(const Call& call, const v1::NewLink& form) {
  const std::string token = bearer_token(call.request);
  if (is_admin(call.shard.host, call.request)) {
    const auto game = co_await call.shard.look_up<storage::Bodies>(
        [&](auto reply) { call.shard.host.journal.read_entries(call.id, 0, 0, reply); });
    if (!game.found && !game.failed) throw Denied(404, "there is no such game");
    co_return LinkAsker{true, "", "", ""};
  }
  if (is_device_key(token)) {
    std::string player = co_await asking_player(call);
    co_await game_of(call, player, false);
    co_return LinkAsker{false, std::move(player), "", ""};
  }
  // If the request is sent again, the link that first sent it has gone.
  std::optional<Holding> holding = co_await holding_in(call.shard, call.id, form.new_token());
  if (!holding) holding = co_await link_in_game(call, token);
  std::string takes_over = co_await deleted_player_in(call, holding->holder);
  co_return LinkAsker{false, "", token, std::move(takes_over)};
}

}  // namespace

Task<net::Response> get_my_games(const Call& call) {
  const std::string player = co_await asking_player(call);
  const v1::GameCards cards = co_await games_of_player(call.shard, player);
  co_return co_await call.shard.on_pool([&] { return json_response(200, cards); });
}

Task<net::Response> get_open_games(const Call& call) {
  const std::string player = co_await asking_player(call);
  const v1::GameCards cards = co_await open_games_for(call.shard, player);
  co_return co_await call.shard.on_pool([&] { return json_response(200, cards); });
}

Task<net::Response> get_seats(const Call& call) {
  const std::string token = bearer_token(call.request);
  if (is_device_key(token)) {
    const std::string player = co_await asking_player(call);
    KnownGame game = co_await game_of(call, player, true);
    const v1::GameCard card = co_await card_for(call.shard, std::move(game), player);
    co_return json_response(200, card);
  }
  const Holding holding = co_await link_in_game(call, token);
  KnownGame game = co_await game_for_a_link(call);
  const std::string own = game.seating.seats(static_cast<int>(holding.holder.seat)).name();
  v1::GameCard card = co_await card_for(call.shard, std::move(game), "");
  for (v1::SeatCard& seat : *card.mutable_seats())
    seat.set_is_mine(seat.name() == own && holding.holder.kind != Holder::Kind::spectators);
  co_return json_response(200, card);
}

Task<net::Response> join_game(const Call& call) {
  const std::string player = co_await asking_player(call);
  const auto form = form_in<v1::Join>(call);
  std::string takes_over;
  if (form.token().empty()) {
    co_await game_of(call, player, true);
  } else {
    takes_over = co_await check_joining_token(call, player, form.token());
  }
  const auto join = [&](Reseating& game) { join_seat(game, player, form, takes_over); };
  co_await reseat(call.shard, call.id, join);
  KnownGame game = co_await game_of(call, player, false);
  const v1::GameCard card = co_await card_for(call.shard, std::move(game), player);
  co_return json_response(200, card);
}

Task<> accept_offer(Shard& shard, std::string game_id, std::string player) {
  const auto accept = [&](Reseating& game) { join_seat(game, player, {}, ""); };
  co_await reseat(shard, std::move(game_id), accept);
}

Task<net::Response> leave_game(const Call& call) {
  const std::string player = co_await asking_player(call);
  co_await game_of(call, player, false);
  const auto leave = [&](Reseating& game) { leave_seat(game, player); };
  co_await reseat(call.shard, call.id, leave);
  co_return empty_response();
}

Task<net::Response> make_seat_link(const Call& call) {
  const auto form = form_in<v1::NewLink>(call);
  const LinkAsker asker = co_await link_asker(call, form);
  std::string token;
  const auto relink = [&](Reseating& game) { token = relink_seat(game, asker, form); };
  co_await reseat(call.shard, call.id, relink);
  if (token.empty()) co_return empty_response();
  co_return json_response(200, link_to(site_of(call.request), call.id, form.seat(), token));
}

Task<net::Response> note_seen(const Call& call) {
  const std::string player = co_await asking_player(call);
  const auto form = form_in<v1::Seen>(call);
  const storage::ReadMarks marks{static_cast<std::int64_t>(form.sequence()),
                                 static_cast<std::int64_t>(form.chat_sequence())};
  const bool is_noted = co_await write_players(call.shard, [&](storage::PlayerTables& tables) {
    return tables.put_marks(call.id, player, marks);
  });
  if (!is_noted) throw Denied(404, "this is not one of your games");
  co_return empty_response();
}

}  // namespace vedette::host
