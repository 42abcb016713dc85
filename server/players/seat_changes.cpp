#include "server/players/seat_changes.hpp"

#include "rules/text/quoting.hpp"
#include "server/game/seating.hpp"
#include "server/session/admission.hpp"
#include "server/session/denied.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

using HolderKind = Holder::Kind;

/// In place of a creator who has left, since an empty id means the admin. No player has it.
constexpr const char* former_creator = "former";

SeatIndex seat_named(const Reseating& game, const std::string& name) {
  if (state_in(game.seating, name) == v1::SEAT_STATE_UNSPECIFIED)
    throw Denied(404, "this game has no seat " + quote(name));
  return game.game.scenario().find_seat(name).value();
}

bool is_untaken(const Reseating& game, SeatIndex seat) {
  return has_holder(game.access, {HolderKind::invitation, seat});
}

/// `own` is the seat that the player already has or is offered.
SeatIndex seat_to_join(const Reseating& game, std::optional<SeatIndex> own,
                       const v1::Join& wanted) {
  if (!wanted.token().empty()) {
    const std::optional<Key> key = key_for(game.access, wanted.token());
    if (key && key->holder.kind == HolderKind::spectators)
      throw Denied(403, "that link is for spectators, and holds no seat");
    if (key) return key->holder.seat;
    // It is the same request again, or the player's own invitation.
    if (own && !is_untaken(game, *own)) return *own;
    throw WrongCode("that link is wrong, or has been used or replaced");
  }
  if (wanted.seat().empty() && own) return *own;
  if (wanted.seat().empty()) throw Denied(403, "no seat in this game is offered to you");
  const SeatIndex seat = seat_named(game, wanted.seat());
  if (seat == own) return seat;
  if (state_in(game.seating, wanted.seat()) == v1::SEAT_STATE_OPEN && !game.game.is_over())
    return seat;
  throw Denied(409, "that seat is not open; somebody may just have taken it");
}

std::string renew_invitation(Reseating& game, SeatIndex seat, bool is_open) {
  std::string invitation = new_invitation();
  vacate_seat(game.access, seat);
  game.access.token_hashes[Holder{HolderKind::invitation, seat}.number()] =
      hash_of_token(invitation);
  game.seating.mutable_seats(static_cast<int>(seat))->set_is_open(is_open);
  return invitation;
}

std::string invite_again(Reseating& game, const LinkAsker& asker, SeatIndex seat, bool is_open) {
  const bool is_creator =
      game.seating.creator().empty() ? asker.is_admin : asker.player == game.seating.creator();
  if (!is_creator) throw Denied(403, "only whoever started the game can invite to that seat");
  if (game.game.scenario().seat(seat).is_referee())
    throw Denied(403, "the referee's seat is kept for the player who was offered it");
  return renew_invitation(game, seat, is_open);
}

/// For a game that no other person has joined. Nobody is given the new invitations.
void withdraw_game(Reseating& game, std::optional<SeatIndex> own) {
  for (SeatIndex seat = 0; seat < game.game.seat_count(); ++seat) {
    if (is_untaken(game, seat)) {
      renew_invitation(game, seat, false);
    } else if (seat != own && state_in(game.seating, game.game.scenario().seat(seat).name) ==
                                  v1::SEAT_STATE_TAKEN) {
      throw Denied(409, "others have joined, so this game stays yours until it is over");
    }
  }
}

bool holds_link(const Reseating& game, const std::string& token, SeatIndex seat) {
  const std::optional<Key> key = key_for(game.access, token);
  return key && key->holder.kind == HolderKind::seat && key->holder.seat == seat;
}

}  // namespace

void join_seat(Reseating& game, const std::string& player, const v1::Join& wanted,
               const std::string& takes_over) {
  const std::optional<SeatIndex> own = seat_of_player(game.access, player);
  const SeatIndex seat = seat_to_join(game, own, wanted);
  if (own && seat != own) throw Denied(409, "you have another seat in this game");
  if (own && !is_untaken(game, seat)) return;
  const std::string holder = player_in(game.access, seat);
  if (!own && !holder.empty() && holder != takes_over)
    throw Denied(409, "another player has that seat");
  game.access.token_hashes.erase(Holder{HolderKind::invitation, seat}.number());
  game.access.token_hashes[Holder{HolderKind::player, seat}.number()] = player;
  game.changed = seat;
}

void leave_seat(Reseating& game, const std::string& player) {
  const std::optional<SeatIndex> seat = seat_of_player(game.access, player);
  const bool is_creator = game.seating.creator() == player;
  if (!seat && !is_creator) throw Denied(404, "this is not one of your games");
  if (is_creator) {
    if (!game.game.is_over()) withdraw_game(game, seat);
    game.seating.set_creator(former_creator);
  } else if (!game.game.is_over() && !is_untaken(game, *seat) &&
             !has_holder(game.access, {HolderKind::seat, *seat})) {
    throw Denied(409, "nobody could play your seat; concede, or first make a link for it");
  }
  if (seat) game.access.token_hashes.erase(Holder{HolderKind::player, *seat}.number());
  game.changed = seat.value_or(0);
}

std::string relink_seat(Reseating& game, const LinkAsker& asker, const v1::NewLink& wanted) {
  const SeatIndex seat = seat_named(game, wanted.seat());
  // It is the same request again.
  if (holds_link(game, wanted.new_token(), seat)) return wanted.new_token();
  game.changed = seat;
  if (is_untaken(game, seat)) return invite_again(game, asker, seat, wanted.open());

  const bool is_own = seat_of_player(game.access, asker.player) == seat;
  // The admin token will not do, since its holder may be one of this game's players.
  const bool is_referee = game.game.scenario().seat(seat).is_referee();
  if (!is_own && !(is_referee && holds_link(game, asker.token, seat))) {
    throw Denied(403, "only the player who has that seat can make its link here");
  }
  const std::string holder = player_in(game.access, seat);
  if (!is_own && !holder.empty() && holder != asker.takes_over)
    throw Denied(403, "a player has the referee's seat, and only that player can replace its link");
  if (wanted.open()) throw Denied(409, "that seat has been taken, so it cannot be opened");
  if (wanted.withdraw() && !is_own) throw Denied(409, "with no link, nobody could open that seat");
  if (const auto fault = check_new_token(game.access, wanted.new_token()))
    throw Denied(400, fault->message());
  if (wanted.withdraw() || has_holder(game.access, {HolderKind::seat, seat}))
    end_link(game.access, seat);
  if (wanted.withdraw()) return "";
  std::string token = wanted.new_token().empty() ? new_token() : wanted.new_token();
  game.access.token_hashes[Holder{HolderKind::seat, seat}.number()] = hash_of_token(token);
  return token;
}

}  // namespace vedette::host
