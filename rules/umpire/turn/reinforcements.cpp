#include "rules/umpire/turn/reinforcements.hpp"

#include <map>

#include "rules/umpire/movement/hazards.hpp"

namespace vedette {
namespace {

/// Units of one side, or with couriers of one commander, that are due at one place.
struct ArrivingGroup {
  Stand stand;
  SideIndex side = 0;
  std::vector<UnitIndex> units;
  /// Another side is already there.
  bool is_shut_out = false;
};

/// The units on the board that `stand` would overlap.
std::vector<UnitIndex> units_under(const Truth& truth, const Stand& stand) {
  std::vector<UnitIndex> units = truth.sight().units_within(0, stand);
  std::erase_if(units, [&](UnitIndex unit) {
    return !truth.board().overlap(stand, truth.counter(unit).stand());
  });
  return units;
}

/// In map order.
std::vector<ArrivingGroup> contingents_due(const Truth& truth) {
  std::map<std::pair<Spot, SeatIndex>, std::vector<UnitIndex>> due;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Counter& counter = truth.counter(unit);
    const bool is_due = counter.arrives > 0 && counter.arrives <= truth.moment().turn;
    if (is_due && truth.moment().is_played_by(counter.side)) {
      const bool comes_alone = truth.scenario().has_couriers();
      due[{counter.at, comes_alone ? truth.commander_of(unit) : SideIndex{counter.side}}].push_back(
          unit);
    }
  }
  std::vector<ArrivingGroup> contingents;
  for (const auto& [key, units] : due) {
    ArrivingGroup& added =
        contingents.emplace_back(truth.stand_of(units), truth.counter(units[0]).side, units);
    added.is_shut_out = std::ranges::any_of(units_under(truth, added.stand), [&](UnitIndex unit) {
      return truth.counter(unit).side != added.side;
    });
  }
  return contingents;
}

/// Sides that arrive at the same empty place draw lots, or they would block each other for ever.
bool loses_the_draw(const ResolutionContext& context, const ArrivingGroup& own,
                    std::span<const ArrivingGroup> all) {
  const auto lot_of = [&](SideIndex side) {
    return context.lot_of(context.scenario().sides[side].id);
  };
  return std::ranges::any_of(all, [&](const ArrivingGroup& other) {
    return other.side != own.side && !other.is_shut_out &&
           context.truth().board().overlap(own.stand, other.stand) &&
           lot_of(other.side) < lot_of(own.side);
  });
}

/// How many units already count against the stacking limit where the group arrives.
std::size_t crowd_before(const Truth& truth, const ArrivingGroup& group,
                         std::span<const UnitIndex> entering) {
  // A side must not learn where its patrols or hidden friends are by finding them in its way.
  const auto takes_up_room = [&](UnitIndex unit) {
    return !truth.is_patrol(unit) &&
           (!truth.scenario().has_couriers() || truth.are_in_one_command(unit, group.units[0]));
  };
  auto crowd = std::ranges::count_if(units_under(truth, group.stand), takes_up_room);
  if (truth.board().is_table()) {
    crowd += std::ranges::count_if(entering, [&](UnitIndex unit) {
      return takes_up_room(unit) && truth.board().overlap(group.stand, truth.counter(unit).stand());
    });
  }
  return static_cast<std::size_t>(crowd);
}

}  // namespace

void bring_on_reinforcements(const ResolutionContext& context) {
  const Truth& truth = context.truth();
  const std::vector<ArrivingGroup> due = contingents_due(truth);
  std::vector<UnitIndex> entering;
  std::vector<Halt> halts;
  for (const ArrivingGroup& each : due) {
    const bool is_shut = each.is_shut_out || loses_the_draw(context, each, due);
    Halt halt{{}, each.stand.at, is_shut ? v1::HALT_CAUSE_UNSPECIFIED : v1::HALT_CAUSE_NO_ROOM, {}};
    std::size_t crowd = crowd_before(truth, each, entering);
    for (const UnitIndex unit : each.units) {
      const bool enters = !is_shut && (truth.is_patrol(unit) ||
                                       context.scenario().public_rules.has_room_for(++crowd));
      (enters ? entering : halt.units).push_back(unit);
    }
    if (!halt.units.empty()) halts.push_back(std::move(halt));
  }
  context.disclosure.halt(halts);
  context.disclosure.rearrange(context.altered(entering, [](Counter& counter, UnitIndex) {
    counter.on_board = true;
    counter.arrives = 0;
  }));
  for (const ArrivingGroup& each : due) {
    std::map<Viewer, std::vector<UnitIndex>> entered;
    for (const UnitIndex unit : each.units) {
      if (truth.counter(unit).on_board) entered[truth.viewer_of(unit)].push_back(unit);
    }
    for (const auto& [viewer, units] : entered) meet_hazards(context, units, std::nullopt);
  }
}

}  // namespace vedette
