#include "rules/umpire/turn/endings.hpp"

#include "rules/seat/hazards.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/movement/long_marches.hpp"
#include "rules/umpire/turn/sealed_orders.hpp"
#include "rules/umpire/turn/sequence.hpp"
#include "rules/umpire/turn/victory.hpp"

namespace vedette {
namespace {

std::vector<std::string> sides_still_playing(const ResolutionContext& context) {
  std::vector<std::string> ids = context.scenario().public_rules.side_ids;
  std::erase_if(ids, [&](const std::string& id) { return context.facts().has_resigned(id); });
  return ids;
}

template <class Alter>
void change_turn(const ResolutionContext& context, Alter alter) {
  v1::Event event;
  alter(*event.mutable_turn_changed() = context.facts().turn());
  context.outbox.to_everyone(event);
}

template <class Resigns>
void drop_sealed_orders(const ResolutionContext& context, Resigns resigns, const std::string& why) {
  std::vector<std::pair<SeatIndex, std::string>> sealed;
  for (const v1::SealedOrder& each : context.facts().sealed().all()) {
    const SeatIndex seat = context.scenario().find_seat(each.seat()).value();
    if (resigns(seat)) sealed.emplace_back(seat, each.order().id());
  }
  for (const auto& [seat, id] : sealed) unseal(context, seat, id, why);
}

void hand_over(const SenderContext& context, SeatIndex heir) {
  const Truth& truth = context.truth();
  context.announce(v1::ANNOUNCEMENT_HANDED_OVER);
  change_turn(context, [&](v1::Turn& turn) { turn.add_retired(context.sender().name); });
  take_back_legs(context, context.seat);
  drop_sealed_orders(
      context, [&](SeatIndex seat) { return seat == context.seat; }, "its commander has resigned");
  const Knowledge& inherited = context.outbox.known_to(heir);
  for (const v1::Hazard& hazard : context.outbox.known_to(context.seat).hazards()) {
    v1::Event event;
    *event.mutable_hazard_placed() = hazard;
    if (find_hazard(inherited.hazards(), hazard) == nullptr) context.outbox.to_seat(heir, event);
  }

  Revision revision;
  revision.retires = context.seat;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    if (!truth.counter(unit).is_in_the_game() || truth.viewer_of(unit) != context.seat) continue;
    Revision::Placing& placing =
        revision.placed.emplace_back(unit, truth.card(unit), truth.counter(unit));
    // In free play, the heir may have given the same id to a unit of its own.
    std::string& id = placing.card.id;
    if (inherited.unit(own_id(id, context.scenario().seat(heir).name)) == nullptr) continue;
    revision.removed.push_back(unit);
    placing.unit.reset();
    id = qualified_id(id, context.sender().name);
  }
  context.disclosure.revise(std::move(revision));
  context.tidy_desk();
  advance_phase_end(context);
}

void leave_the_game(const SenderContext& context) {
  const Truth& truth = context.truth();
  const SideIndex side = context.side_of(context.seat);
  context.announce(v1::ANNOUNCEMENT_RESIGNED);
  change_turn(context, [&](v1::Turn& turn) {
    turn.add_resigned(context.sender().side);
    turn.clear_offer();
  });
  drop_sealed_orders(
      context, [&](SeatIndex seat) { return context.side_of(seat) == side; },
      "the side has resigned");
  Revision revision;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    if (truth.counter(unit).side == side && truth.counter(unit).is_in_the_game())
      revision.removed.push_back(unit);
  }
  context.disclosure.revise(std::move(revision));
  context.tidy_desk();
  advance_phase_end(context);
}

/// In order of play, so that two lists of the same sides are equal.
std::vector<std::string> winners_in(const Scenario& scenario, const v1::EndGame& order) {
  std::vector<std::string> winners = scenario.public_rules.side_ids;
  std::erase_if(
      winners, [&](const std::string& id) { return std::ranges::count(order.winners(), id) == 0; });
  return winners;
}

void make_offer(const SenderContext& context, const v1::EndGame& order) {
  const std::vector<std::string> winners = winners_in(context.scenario(), order);
  v1::Offer offer = context.facts().turn().offer();
  const bool agrees = !offer.agreed().empty() && std::ranges::equal(offer.winners(), winners) &&
                      (order.text().empty() || order.text() == offer.text());
  if (!agrees) {
    assign(*offer.mutable_winners(), winners);
    offer.set_text(order.text());
    offer.clear_agreed();
  }
  if (std::ranges::count(offer.agreed(), context.sender().side) == 0)
    offer.add_agreed(context.sender().side);
  const bool is_agreed = std::ssize(sides_still_playing(context)) == offer.agreed_size();
  change_turn(context, [&](v1::Turn& turn) {
    *turn.mutable_offer() = offer;
    if (is_agreed) turn.clear_offer();
  });
  if (is_agreed) {
    declare_result(context, v1::ENDING_AGREED, winners, offer.text());
  } else {
    context.announce(v1::ANNOUNCEMENT_END_OFFERED);
  }
}

}  // namespace

void concede(const SenderContext& context, const v1::Concede& /*order*/) {
  if (context.scenario().has_couriers()) {
    std::vector<std::string> retired = context.facts().retired();
    retired.push_back(context.sender().name);
    const Seat& heir = context.scenario().public_rules.in_charge_for(context.sender(), retired);
    if (heir.name != context.sender().name) {
      hand_over(context, context.scenario().index_of(heir));
      return;
    }
  }
  std::vector<std::string> others = sides_still_playing(context);
  std::erase(others, context.sender().side);
  const auto is_at_peace = [&](const std::string& id) {
    return context.scenario().public_rules.are_friends(id, others.front());
  };
  if (std::ranges::all_of(others, is_at_peace)) {
    end_game(context, v1::ENDING_CONCEDED, {context.side_of(context.seat)});
  } else {
    leave_the_game(context);
  }
}

void offer_or_declare_end(const SenderContext& context, const v1::EndGame& order) {
  if (order.decline()) {
    change_turn(context, [](v1::Turn& turn) { turn.clear_offer(); });
    context.announce(v1::ANNOUNCEMENT_END_DECLINED);
  } else if (context.sender().is_referee()) {
    declare_result(context, v1::ENDING_RULED, winners_in(context.scenario(), order), order.text());
  } else {
    make_offer(context, order);
  }
}

}  // namespace vedette
