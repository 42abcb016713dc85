#include "server/cli/match.hpp"

#include "rules/bot/player.hpp"
#include "rules/bot/sparring.hpp"
#include "rules/seat/desk_notes.hpp"
#include "rules/umpire/game.hpp"
#include "rules/umpire/state/dice.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::cli {
namespace {

using NextOrder = std::function<std::optional<v1::Order>()>;

std::uint64_t seed_for(SeatIndex seat, const std::string& secret) {
  std::uint64_t seed = 0;
  for (const char byte : digest_of("bot " + std::to_string(seat), secret)) {
    seed = seed << 8U | static_cast<unsigned char>(byte);
  }
  return seed;
}

NextOrder player_for(const Match& match, const Game& game, SeatIndex seat) {
  const Seat& place = game.scenario().seat(seat);
  if (place.is_referee())
    return [&game, seat] { return bot::next_ruling(game.seat_context(seat)); };
  const v1::Briefing briefing = game.briefing(seat);
  switch (match.bots.at(game.scenario().find_side(place.side).value())) {
    case bot::Kind::random:
      return [&game, seat, random = std::mt19937_64(seed_for(seat, match.secret))]() mutable {
        return bot::random_order(game.seat_context(seat), random);
      };
    case bot::Kind::rush:
      return [&game, seat, goals = bot::goals_in(briefing, game.scenario().board())] {
        return bot::rushing_order(game.seat_context(seat), goals);
      };
    case bot::Kind::built_in: break;
  }
  return [&game, seat, player = bot::Player(briefing)] {
    return player.next_order(game.knowledge(seat));
  };
}

/// A change to the referee's desk counts as the desk that it leaves, so that a fingerprint shows
/// what the changes add up to, and not how they were written.
std::string bytes_to_hash(record::Told told, v1::Desk& desk) {
  for (v1::Event& event : *told.mutable_update()->mutable_events()) {
    if (event.has_desk_changed()) desk = event.desk_changed();
    if (!event.has_notes_changed()) continue;
    amend(desk, event.notes_changed());
    *event.mutable_desk_changed() = desk;
  }
  return told.SerializeAsString();
}

void note_entry(const Match& match, const record::Entry& entry, v1::Desk& desk,
                MatchOutcome& outcome) {
  ++outcome.orders;
  std::string told;
  for (const record::Told& each : entry.told()) {
    told += each.seat() == referee_seat(*match.scenario) ? bytes_to_hash(each, desk)
                                                         : each.SerializeAsString();
    if (!match.overhear) continue;
    v1::ServerMessage message;
    *message.mutable_update() = each.update();
    match.overhear(static_cast<SeatIndex>(each.seat()), message);
  }
  outcome.fingerprint = digest_of(told, outcome.fingerprint);
}

}  // namespace

MatchOutcome play_match(const Match& match) {
  Game game(match.scenario, {match.secret});
  std::vector<NextOrder> players;
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    players.push_back(player_for(match, game, seat));
    if (!match.overhear) continue;
    v1::ServerMessage message;
    *message.mutable_snapshot() = game.snapshot(seat);
    match.overhear(seat, message);
  }
  MatchOutcome outcome;
  v1::Desk desk = game.knowledge(referee_seat(game.scenario())).desk();
  while (!game.is_over()) {
    const std::uint64_t before = outcome.orders;
    for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
      std::optional<v1::Order> order = players[seat]();
      if (!order) continue;
      if (order->id().empty()) order->set_id(std::to_string(game.knowledge(seat).sequence()));
      const record::Entry entry = game.submit(seat, *order);
      if (entry.has_rejection()) {
        outcome.failure = "a bot's order was rejected: " + entry.rejection().message();
        return outcome;
      }
      note_entry(match, entry, desk, outcome);
    }
    if (outcome.orders > before) continue;
    outcome.failure = "no bot had an order to give";
    return outcome;
  }
  const auto& winners = game.knowledge(0).result()->winners();
  outcome.winners.assign(winners.begin(), winners.end());
  return outcome;
}

}  // namespace vedette::cli
