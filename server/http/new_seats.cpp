#include "server/http/new_seats.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"
#include "rules/text/suggestion.hpp"
#include "server/game/alarms.hpp"
#include "server/game/notifier.hpp"
#include "server/session/links.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

void check_seat_names(const std::vector<std::string>& players, const GameRequest& wanted) {
  std::set<std::string> named;
  const auto check = [&](const std::string& name, const char* use) {
    if (std::ranges::count(players, name) == 0) {
      throw InputError(fmt::format("there is no player's seat {} {}; {}", quote(name), use,
                                   suggestion_for(name, players)));
    }
    if (!named.insert(name).second)
      throw InputError(fmt::format("the seat {} is given to two; name it once", quote(name)));
  };
  for (const std::string& name : wanted.bots) check(name, "for a bot");
  for (const std::string& name : wanted.open_seats) check(name, "to leave open");
  if (wanted.own_seat && *wanted.own_seat != referee_name) check(*wanted.own_seat, "to take");
}

void add_seating(const Game& game, const GameRequest& wanted, storage::NewGame& stored) {
  record::Seating seating;
  seating.set_creator(wanted.creator);
  seating.mutable_card()->set_rematch_of(wanted.rematch_of);
  for (const Seat& seat : game.scenario().public_rules.seats)
    seating.add_seats()->set_is_open(wanted.open_seats.contains(seat.name));
  update_seating(seating, game, stored.access, wall_clock_ms());
  stored.seating = seating_to_store(seating);
  stored.notices = offers_of_a_rematch(stored.id, seating, wall_clock_ms());
}

}  // namespace

void check_seating(const Scenario& scenario, const GameRequest& wanted) {
  std::vector<std::string> players;
  for (const Seat& seat : scenario.public_rules.seats) {
    if (!seat.is_referee()) players.push_back(seat.name);
  }
  check_seat_names(players, wanted);
  if (wanted.refereed) return;
  if (wanted.answers_at_once) {
    throw InputError(
        "with no referee, a game keeps its secrets from its creator too, so it needs the answer "
        "delay");
  }
  if (scenario.public_rules.review || scenario.public_rules.referee_combat) {
    throw InputError(
        fmt::format("this scenario needs a referee, since it has {}{}",
                    scenario.public_rules.review ? "review = true" : R"(combat = "referee")",
                    wanted.creator.empty() ? "" : "; the player who referees it must start it"));
  }
  if (wanted.bots.size() == players.size()) {
    throw InputError("with a bot in every seat and no referee, nobody could watch this game");
  }
}

v1::CreatedGame hand_out_seats(const Game& game, const GameRequest& wanted, const std::string& site,
                               storage::NewGame& stored) {
  v1::CreatedGame created;
  created.set_game_id(stored.id);
  auto& hashes = stored.access.token_hashes;
  for (SeatIndex index = 0; index < game.seat_count(); ++index) {
    const Seat& seat = game.scenario().seat(index);
    if (!wanted.refereed && seat.is_referee()) continue;
    const bool invites = !wanted.refereed || !wanted.creator.empty() ||
                         wanted.open_seats.contains(seat.name) || wanted.offers.contains(seat.name);
    const std::string token = invites ? new_invitation() : new_token();
    Holder holder{invites ? Holder::Kind::invitation : Holder::Kind::seat, index};
    if (wanted.bots.contains(seat.name)) holder.kind = Holder::Kind::bot;
    hashes[holder.number()] = hash_of_token(token);
    if (wanted.offers.contains(seat.name)) {
      hashes[Holder{Holder::Kind::player, index}.number()] = wanted.offers.at(seat.name);
    } else if (holder.kind != Holder::Kind::bot &&
               wanted.only_side.value_or(seat.side) == seat.side) {
      *created.add_seats() = link_to(site, stored.id, seat.name, token);
    }
  }
  if (!wanted.offers.empty() || !wanted.open_seats.empty()) add_seating(game, wanted, stored);
  return created;
}

}  // namespace vedette::host
