#include "rules/umpire/sequence.hpp"

#include "rules/umpire/edit.hpp"

namespace vedette {
namespace {

constexpr MarkerSet lifted_when_the_turn_ends =
    attack_markers | MarkerSet{Marker::moving, Marker::retreating, Marker::road, Marker::moved};

Moment after(const Scenario& scenario, Moment moment) {
  if (moment.phase + 1 < scenario.phases.size())
    return {moment.turn, moment.side, moment.phase + 1};
  if (moment.side + 1 < scenario.sides.size()) return {moment.turn, moment.side + 1, 0};
  return {moment.turn + 1, 0, 0};
}

std::vector<UnitIndex> units_of(const Truth& truth, SideIndex side) {
  std::vector<UnitIndex> units;
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    if (truth.counter(unit).on_board && truth.counter(unit).side == side) units.push_back(unit);
  }
  return units;
}

/// This is when reconnaissance that was still free to move gets its look (8.6).
void end_all_movement(SideIndex side, Disclosure& disclosure) {
  edit(disclosure, units_of(disclosure.truth(), side), [](Counter& counter, UnitIndex) {
    if (counter.markers.has(Marker::moved)) counter.movement_left = {};
  });
}

void end_turn(SideIndex side, Disclosure& disclosure) {
  const Scenario& scenario = disclosure.truth().scenario();
  edit(disclosure, units_of(disclosure.truth(), side), [&](Counter& counter, UnitIndex unit) {
    counter.markers = counter.markers - lifted_when_the_turn_ends;
    counter.target.reset();
    counter.movement_left = scenario.cards[unit].movement;
  });
  disclosure.end_turn_of(side);
}

/// A battery that fired stays marked until every enemy has had a turn to answer it. This comes
/// before the new turn's weather, which could otherwise show the battery for an instant.
void begin_turn(SideIndex side, Disclosure& disclosure) {
  edit(disclosure, units_of(disclosure.truth(), side), [](Counter& counter, UnitIndex) {
    counter.markers = counter.markers - MarkerSet{Marker::fired, Marker::moved};
  });
}

void begin_phase(Moment moment, Disclosure& disclosure) {
  const Scenario& scenario = disclosure.truth().scenario();
  if (moment.phase == 0) begin_turn(moment.side, disclosure);
  disclosure.begin_phase(moment);
  if (scenario.phases[moment.phase] != movement_phase) return;
  edit(disclosure, units_of(disclosure.truth(), moment.side),
       [&](Counter& counter, UnitIndex unit) {
         if (!counter.markers.any_of(attack_markers)) {
           counter.movement_left = scenario.cards[unit].movement;
         }
       });
}

v1::Result result_of(const Truth& truth, const std::string& dice_secret) {
  const Scenario& scenario = truth.scenario();
  std::vector<std::uint32_t> points(scenario.sides.size());
  for (const Objective& objective : scenario.objectives) {
    if (const auto holder = truth.sight().side_at(objective.at))
      points[*holder] += objective.points;
  }
  const std::uint32_t best = std::ranges::max(points);
  const bool drawn = std::ranges::count(points, best) > 1;
  v1::Result result;
  for (SideIndex side = 0; side < points.size(); ++side) {
    v1::Score& score = *result.add_scores();
    score.set_side(scenario.sides[side].id);
    score.set_points(points[side]);
    if (points[side] == best && !drawn) result.add_winners(score.side());
  }
  result.set_dice_secret(dice_secret);
  return result;
}

}  // namespace

void end_phase(const std::string& dice_secret, Disclosure& disclosure) {
  const Truth& truth = disclosure.truth();
  const Moment now = truth.moment();
  const Moment next = after(truth.scenario(), now);
  if (truth.scenario().phases[now.phase] == movement_phase) end_all_movement(now.side, disclosure);
  if (next.phase == 0) end_turn(now.side, disclosure);
  if (next.turn > truth.scenario().turns) {
    disclosure.end_game(result_of(truth, dice_secret));
  } else {
    begin_phase(next, disclosure);
  }
}

}  // namespace vedette
