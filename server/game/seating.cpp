#include "server/game/seating.hpp"

#include "server/game/alarms.hpp"
#include "server/session/holders.hpp"

namespace vedette::host {
namespace {

/// Empty for no side.
std::string side_name(const Scenario& scenario, const std::string& id) {
  const auto side = std::ranges::find(scenario.sides, id, &Side::id);
  return side == scenario.sides.end() || side->name.empty() ? id : side->name;
}

v1::Standing standing_of(const Scenario& scenario, const SeatContext& context) {
  const v1::Turn& turn = context.knowledge.turn();
  v1::Standing standing;
  standing.set_turn(turn.number());
  standing.set_phase(turn.phase());
  if (const auto& result = context.knowledge.result()) {
    standing.set_over(true);
    for (const std::string& id : result->winners()) standing.add_winners(side_name(scenario, id));
    return standing;
  }
  standing.set_side(side_name(scenario, turn.side()));
  standing.set_waits_for_me(context.is_awaited());
  standing.set_paused(turn.paused());
  if (context.knowledge.waits_until(context.seat.name) == 0)
    standing.set_deadline_ms(turn.deadline_ms());
  return standing;
}

void add_standing(record::SeatRecord& seat, v1::Standing standing, std::int64_t shown_ms) {
  const v1::Standing& latest = latest_standing(seat);
  standing.set_since_ms(latest.since_ms());
  if (standing.SerializeAsString() == latest.SerializeAsString()) return;
  standing.set_since_ms(shown_ms);
  auto& standings = *seat.mutable_standings();
  const std::int64_t now_ms = wall_clock_ms();
  while (standings.size() > 1 && standings[1].since_ms() <= now_ms)
    standings.erase(standings.begin());
  standings.Add(std::move(standing));
}

v1::SeatState state_of(const storage::Access& access, SeatIndex index,
                       const record::SeatRecord& seat) {
  if (has_holder(access, {Holder::Kind::bot, index})) return v1::SEAT_STATE_BOT;
  if (!has_holder(access, {Holder::Kind::invitation, index})) return v1::SEAT_STATE_TAKEN;
  if (!seat.player().empty()) return v1::SEAT_STATE_OFFERED;
  return seat.is_open() ? v1::SEAT_STATE_OPEN : v1::SEAT_STATE_INVITED;
}

}  // namespace

void update_seating(record::Seating& seating, const Game& game, const storage::Access& access,
                    std::int64_t shown_ms) {
  const Scenario& scenario = game.scenario();
  v1::GameCard& card = *seating.mutable_card();
  card.set_title(scenario.title);
  card.set_turns(scenario.public_rules.turns);
  card.set_clock_seconds(scenario.clock_seconds);
  card.set_over(game.is_over());
  card.clear_seats();
  for (SeatIndex index = 0; index < game.seat_count(); ++index) {
    if (std::cmp_equal(index, seating.seats_size())) seating.add_seats();
    record::SeatRecord& seat = *seating.mutable_seats(static_cast<int>(index));
    const SeatContext context = game.seat_context(index);
    seat.set_name(context.seat.name);
    seat.set_player(player_in(access, index));
    seat.set_has_link(has_holder(access, {Holder::Kind::seat, index}));
    if (!seat.player().empty() || access.webhooks.contains(index)) {
      add_standing(seat, standing_of(scenario, context), shown_ms);
    } else {
      seat.clear_standings();
      seat.clear_chat();
    }
    if (context.seat.is_referee() && !game.parameters().refereed) continue;
    v1::SeatCard& shown = *card.add_seats();
    shown.set_name(context.seat.name);
    shown.set_side(side_name(scenario, context.seat.side));
    shown.set_state(state_of(access, index, seat));
  }
}

const v1::Standing& latest_standing(const record::SeatRecord& seat) {
  return seat.standings().empty() ? v1::Standing::default_instance() : *seat.standings().rbegin();
}

v1::SeatState state_in(const record::Seating& seating, const std::string& seat) {
  const auto& cards = seating.card().seats();
  const auto found = std::ranges::find(cards, seat, &v1::SeatCard::name);
  return found != cards.end() ? found->state() : v1::SEAT_STATE_UNSPECIFIED;
}

storage::Seating seating_to_store(const record::Seating& seating) {
  using Stage = storage::Seating::Stage;
  storage::Seating stored{seating.SerializeAsString(), Stage::under_way, seating.creator(), {}};
  if (seating.card().over()) {
    stored.stage = Stage::over;
  } else if (std::ranges::count(seating.card().seats(), v1::SEAT_STATE_OPEN, &v1::SeatCard::state) >
             0) {
    stored.stage = Stage::has_open_seats;
  }
  stored.players.insert(seating.creator());
  for (const record::SeatRecord& seat : seating.seats()) stored.players.insert(seat.player());
  stored.players.erase("");
  return stored;
}

}  // namespace vedette::host
