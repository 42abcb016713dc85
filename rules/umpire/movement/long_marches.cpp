#include "rules/umpire/movement/long_marches.hpp"

#include "rules/seat/checks/march_check.hpp"
#include "rules/seat/queries/march_leg.hpp"
#include "rules/seat/unit_ids.hpp"
#include "rules/umpire/turn/sealed_orders.hpp"

namespace vedette {
namespace {

/// Longer than any id that a client may pick, so it cannot clash with one.
constexpr std::string_view start_of_leg_id =
    "a march, carried on by the umpire for the units that are on the road with ";

using Columns = std::vector<std::vector<UnitIndex>>;

const KnownUnit& facts_on(const ResolutionContext& context, UnitIndex unit) {
  return *context.facts().unit(context.truth().card(unit).id);
}

/// The units that go together, in the order of their first units.
Columns columns_among(const ResolutionContext& context, std::span<const UnitIndex> units) {
  Columns columns;
  std::map<std::tuple<SeatIndex, std::string, Spot>, std::size_t> found;
  for (const UnitIndex unit : units) {
    const v1::Route& march = facts_on(context, unit).march();
    const auto [entry, is_new] = found.try_emplace(
        {context.truth().commander_of(unit), march.order_id(), context.spot_of(march.start())},
        columns.size());
    if (is_new) columns.emplace_back();
    columns[entry->second].push_back(unit);
  }
  return columns;
}

void tell_of_march(const ResolutionContext& context, std::span<const UnitIndex> units,
                   v1::MarchChanged change) {
  for (const UnitIndex unit : units) change.add_units(context.truth().card(unit).id);
  v1::Event event;
  *event.mutable_march_changed() = std::move(change);
  context.outbox.to_viewer_and_referee(context.truth().viewer_of(units.front()), event);
}

void set_route(const ResolutionContext& context, std::span<const UnitIndex> units,
               v1::Route route) {
  v1::MarchChanged change;
  *change.mutable_march() = std::move(route);
  tell_of_march(context, units, std::move(change));
}

/// Returns those that still march.
std::vector<UnitIndex> end_those_that_are_over(const ResolutionContext& context,
                                               std::span<const UnitIndex> units) {
  std::vector<UnitIndex> astray;
  std::vector<UnitIndex> arrived;
  std::vector<UnitIndex> marching;
  for (const UnitIndex unit : units) {
    if (!context.truth().counter(unit).is_in_the_game()) continue;
    const KnownUnit& known = facts_on(context, unit);
    if (!known.has_march()) continue;
    if (known.arrives() > 0 || !same_place(known.at(), known.march().start())) {
      astray.push_back(unit);
    } else {
      (known.march().path().empty() ? arrived : marching).push_back(unit);
    }
  }
  end_marches(context, std::move(astray), v1::MARCH_END_STOPPED, "it is off its route");
  end_marches(context, std::move(arrived), v1::MARCH_END_ARRIVED);
  return marching;
}

MarchLeg plan_leg(const ResolutionContext& context, SeatIndex seat,
                  std::span<const UnitIndex> column) {
  const SeatContext known = context.seat_context(seat);
  Strings ids;
  for (const UnitIndex unit : column) {
    const std::string& id = context.truth().card(unit).id;
    *ids.Add() = known.public_rules.free_play ? own_id(id, known.command()) : id;
  }
  return next_leg_of(known, ids);
}

void take_leg(const ResolutionContext& context, SeatIndex seat, std::span<const UnitIndex> column,
              MarchLeg leg) {
  if (leg.move.path().empty()) return;
  set_route(context, column, std::move(leg.rest));
  v1::Order order;
  order.set_id(std::string(start_of_leg_id) + leg.move.units(0));
  *order.mutable_move() = std::move(leg.move);
  for (std::string& id : *order.mutable_move()->mutable_units())
    id = context.truth().true_id(seat, id);
  act_or_seal(context, seat, order);
  if (!context.scenario().public_rules.seals_orders()) end_those_that_are_over(context, column);
}

/// Moves the columns that can, for as long as one clears the road for another. Leaves the rest.
void move_columns(const ResolutionContext& context, SeatIndex seat, Columns& columns,
                  bool may_stop_short) {
  for (std::size_t before = 0; std::exchange(before, columns.size()) != columns.size();) {
    for (const std::vector<UnitIndex>& each : std::exchange(columns, {})) {
      std::vector<UnitIndex> column = end_those_that_are_over(context, each);
      if (column.empty()) continue;
      MarchLeg leg = plan_leg(context, seat, column);
      if (leg.obstacle || (leg.is_cut_short && !may_stop_short)) {
        columns.push_back(std::move(column));
      } else {
        take_leg(context, seat, column, std::move(leg));
      }
    }
  }
}

/// The order of their units would tell a watcher something of the roster.
Columns in_order_of_lots(const ResolutionContext& context, Columns columns) {
  std::multimap<std::string, std::vector<UnitIndex>> drawn;
  for (std::vector<UnitIndex>& column : columns) {
    const v1::Route& march = facts_on(context, column.front()).march();
    drawn.emplace(context.lot_of(march.order_id() + "\n" + label_of(march.start())),
                  std::move(column));
  }
  columns.clear();
  for (auto& [lot, column] : drawn) columns.push_back(std::move(column));
  return columns;
}

/// The units that march, among those that the seat commands, or for the referee all.
std::vector<UnitIndex> marchers_in(const ResolutionContext& context, SeatIndex seat) {
  const SeatContext known = context.seat_context(seat);
  const Truth& truth = context.truth();
  std::vector<UnitIndex> units;
  if (!known.knowledge.has_marchers()) return units;
  for (const KnownUnit& unit : known.knowledge.units()) {
    if (!unit.has_march()) continue;
    if (known.seat.is_referee()) {
      units.push_back(truth.find_unit(unit.id()).value());
    } else if (known.commands(unit)) {
      units.push_back(truth.find_unit(truth.true_id(seat, unit.id())).value());
    }
  }
  return units;
}

}  // namespace

void begin_march(const SenderContext& context, const v1::March& order) {
  const std::vector<UnitIndex> units = context.units_named(order.units());
  if (order.path().empty()) {
    end_marches(context, units, v1::MARCH_END_ORDERED);
    return;
  }
  const SeatContext sender = context.seat_context(context.seat);
  v1::March as_sent = order;
  if (sender.public_rules.free_play) {
    for (std::string& id : *as_sent.mutable_units()) id = own_id(id, sender.command());
  }
  v1::Route route;
  route.set_order_id(context.order_id);
  *route.mutable_start() = facts_on(context, units.front()).at().message();
  for (const Spot spot : path_of(sender, as_sent))
    *route.add_path() = place_of(sender.board(), spot);
  route.set_off_road(order.off_road());
  set_route(context, units, std::move(route));
  // What is in its way now may have gone by the end of the phase.
  if (!sender.public_rules.seals_orders() && sender.is_awaited() && sender.is_time_to_march())
    take_leg(context, context.seat, units, plan_leg(context, context.seat, units));
}

bool carry_on_marches(const ResolutionContext& context, SeatIndex seat) {
  if (!context.seat_context(seat).is_time_to_march()) return false;
  Columns columns = in_order_of_lots(
      context,
      columns_among(context, end_those_that_are_over(context, marchers_in(context, seat))));
  if (columns.empty()) return false;
  move_columns(context, seat, columns, false);
  move_columns(context, seat, columns, true);
  for (const std::vector<UnitIndex>& column : columns) {
    end_marches(context, column, v1::MARCH_END_STOPPED,
                plan_leg(context, seat, column).obstacle.value().message());
  }
  return true;
}

void take_back_legs(const ResolutionContext& context, SeatIndex seat) {
  for (const UnitIndex unit : marchers_in(context, seat)) {
    for (const v1::SealedOrder& sealed : context.facts().sealed().all()) {
      const v1::Move& leg = sealed.order().move();
      if (!is_leg_of_a_march(sealed.order().id()) ||
          std::ranges::count(leg.units(), context.truth().card(unit).id) == 0)
        continue;
      v1::Route route = facts_on(context, unit).march();
      auto path = leg.path();
      path.MergeFrom(route.path());
      *route.mutable_path() = std::move(path);
      *route.mutable_start() = facts_on(context, unit).at().message();
      set_route(context, std::array{unit}, std::move(route));
    }
  }
}

void review_marches(const ResolutionContext& context) {
  end_those_that_are_over(context, marchers_in(context, referee_seat(context.scenario())));
}

void end_marches(const ResolutionContext& context, std::vector<UnitIndex> units, v1::MarchEnd end,
                 const std::string& reason) {
  std::erase_if(units, [&](UnitIndex unit) { return !facts_on(context, unit).has_march(); });
  if (units.empty()) return;
  std::ranges::sort(units);
  units.erase(std::ranges::unique(units).begin(), units.end());
  v1::MarchChanged change;
  change.set_end(end);
  change.set_reason(reason);
  for (const std::vector<UnitIndex>& column : columns_among(context, units))
    tell_of_march(context, column, change);
}

bool is_leg_of_a_march(const std::string& order_id) {
  return order_id.starts_with(start_of_leg_id);
}

}  // namespace vedette
