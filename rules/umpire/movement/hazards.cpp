#include "rules/umpire/movement/hazards.hpp"

#include "rules/seat/hazards.hpp"

namespace vedette {
namespace {

/// The hazards among these that the mover has just entered, in an order that it could work out.
std::vector<v1::Hazard> entered_among(std::span<const v1::Hazard> hazards, const Board& board,
                                      const Stand& mover, std::optional<Spot> from) {
  std::vector<v1::Hazard> entered;
  const v1::Place here = place_of(board, mover.at);
  for (const v1::Hazard& hazard : hazards) {
    if (!hazard.has_at()) continue;
    bool has_entered = !board.is_table() && same_place(hazard.at(), here);
    if (board.is_table()) {
      const Stand field = stand_of(board, hazard);
      const bool was_in_it = from && board.are_within(0, mover.moved_to(*from), field);
      has_entered =
          !was_in_it &&
          (board.are_within(0, mover, field) ||
           (from && first_contact(mover.moved_to(*from).disc(), mover.at.point(), field.disc())));
    }
    if (has_entered) entered.push_back(hazard);
  }
  std::ranges::sort(entered, {}, [&](const v1::Hazard& hazard) {
    return std::tuple(stand_of(board, hazard).at, hazard.side(), hazard.name());
  });
  return entered;
}

v1::Event placing_of(v1::Hazard hazard) {
  v1::Event event;
  *event.mutable_hazard_placed() = std::move(hazard);
  return event;
}

v1::Event removal_of(v1::Hazard hazard) {
  v1::Event event;
  *event.mutable_hazard_removed() = std::move(hazard);
  return event;
}

/// With couriers, a commander who does not know of the hazard must not learn of it from here.
void tell_its_keepers(const ResolutionContext& context, const v1::Hazard& hazard,
                      const v1::Event& event) {
  const Scenario& scenario = context.scenario();
  for (const SeatIndex seat : scenario.sides[scenario.find_side(hazard.side()).value()].seats) {
    if (find_hazard(context.outbox.known_to(seat).hazards(), hazard) != nullptr)
      context.outbox.to_seat(seat, event);
  }
}

void run_into(const ResolutionContext& context, std::span<const UnitIndex> units,
              v1::Hazard hazard) {
  const Viewer viewer = context.truth().viewer_of(units.front());
  v1::Notice notice;
  *notice.mutable_hazard_met()->mutable_hazard() = hazard;
  if (hazard.alarm()) tell_its_keepers(context, hazard, context.event_of(notice));
  hazard.clear_alarm();
  *notice.mutable_hazard_met()->mutable_hazard() = hazard;
  for (const UnitIndex unit : units)
    notice.mutable_hazard_met()->add_units(context.truth().card(unit).id);
  context.outbox.to_viewer(viewer, placing_of(std::move(hazard)));
  context.outbox.to_viewer_and_referee(viewer, context.event_of(std::move(notice)));
}

/// Adds to the side's stock of such hazards, if it has one.
void restock(const SenderContext& context, const v1::Hazard& hazard, int change) {
  const v1::Hazard* found = find_stock(context.outbox.known_to(context.seat).hazards(), hazard);
  if (found == nullptr || context.sender().is_referee() || (change < 0 && found->stock() == 0))
    return;
  v1::Hazard stock = *found;
  stock.set_stock(static_cast<std::uint32_t>(static_cast<int>(stock.stock()) + change));
  context.outbox.to_command_and_referee(context.seat, placing_of(std::move(stock)));
}

}  // namespace

bool meet_hazards(const ResolutionContext& context, std::span<const UnitIndex> units,
                  std::optional<Spot> from) {
  const Truth& truth = context.truth();
  const Scenario& scenario = context.scenario();
  const std::vector<v1::Hazard>& real = context.facts().hazards();
  const Viewer viewer = truth.viewer_of(units.front());
  const std::span<const v1::Hazard> known = viewer == no_viewer
                                                ? std::span<const v1::Hazard>()
                                                : context.outbox.known_to(viewer).hazards();
  if (real.empty() && known.empty()) return false;
  const Stand mover = truth.stand_of(units);
  if (mover.at == from) return false;
  for (v1::Hazard& expected : entered_among(known, truth.board(), mover, from)) {
    if (find_hazard(real, expected) == nullptr)
      context.outbox.to_viewer(viewer, removal_of(std::move(expected)));
  }
  std::vector<v1::Hazard> met = entered_among(real, truth.board(), mover, from);
  std::erase_if(met, [&](const v1::Hazard& hazard) {
    return scenario.public_rules.are_friends(scenario.sides[truth.counter(units.front()).side].id,
                                             hazard.side());
  });
  for (const v1::Hazard& hazard : met) run_into(context, units, hazard);
  return !met.empty();
}

void place_hazard(const SenderContext& context, const v1::PlaceHazard& order) {
  const Board& board = context.truth().board();
  v1::Hazard hazard;
  hazard.set_side(with_side(order.hazard(), context.sender().side).side());
  hazard.set_name(order.hazard().name());
  *hazard.mutable_at() = place_of(board, context.spot_of(order.hazard().at()));
  const v1::Hazard* stock = find_stock(context.outbox.known_to(context.seat).hazards(), hazard);
  const bool may_choose =
      context.sender().is_referee() || context.scenario().public_rules.free_play;
  Length radius = may_choose ? length_of(order.hazard().radius()) : 0;
  if (radius == 0 && stock != nullptr) radius = length_of(stock->radius());
  if (radius == 0 && board.is_table()) radius = board.step();
  hazard.set_radius(units_in(radius));
  hazard.set_alarm((may_choose && order.hazard().alarm()) || (stock != nullptr && stock->alarm()));
  restock(context, hazard, -1);
  context.sender().is_referee()
      ? context.outbox.to_side_and_referee(context.scenario().find_side(hazard.side()).value(),
                                           placing_of(hazard))
      : context.outbox.to_command_and_referee(context.seat, placing_of(hazard));
}

void remove_hazard(const SenderContext& context, const v1::RemoveHazard& order) {
  const v1::Hazard hazard = *find_hazard(context.outbox.known_to(context.seat).hazards(),
                                         with_side(order.hazard(), context.sender().side));
  // The seat's may be out of date, and it must not learn that from here.
  if (const v1::Hazard* real = find_hazard(context.facts().hazards(), hazard))
    context.outbox.to_referee(removal_of(*real));
  const bool is_own = hazard.side() == context.sender().side;
  if (context.sender().is_referee() || (is_own && !context.scenario().has_couriers())) {
    tell_its_keepers(context, hazard, removal_of(hazard));
  } else {
    context.outbox.to_viewer(context.scenario().viewer_at(context.seat), removal_of(hazard));
  }
  if (is_own && context.truth().moment().turn == 0) restock(context, hazard, 1);
}

}  // namespace vedette
