#include "rules/sight/tracker/sight_state.hpp"

namespace vedette {
namespace {

bool is_in_company(const Positions& positions, Length within, UnitIndex unit) {
  bool has_company = false;
  positions.visit_within(within, positions[unit].stand(), [&](UnitIndex other) {
    has_company = has_company || (other != unit && positions[other].side == positions[unit].side);
  });
  return has_company;
}

/// The whole stack's markers count, but only the unit's own eyes, and its own group's scouts.
Stack stack_with(const SightState& state, UnitIndex unit) {
  const Counter& counter = state.positions[unit];
  Stack stack = state.stack_at(counter.at.hex());
  Stack group;
  for (UnitIndex other = state.positions.first_at(stack.at); other != Positions::nobody;
       other = state.positions.next_after(other)) {
    if (state.groups.of(other) == state.groups.of(unit))
      group.add(*state.judge.policy().operational()->rules, state.positions[other]);
  }
  stack.has_eyes = !counter.dummy;
  stack.scouting = group.scouting && !counter.dummy;
  return stack;
}

}  // namespace

Stance SightState::stance_of(UnitIndex unit) const {
  Stance stance = judge.stance_of(positions[unit], sides[positions[unit].side].traits);
  if (judge.policy().operational() != nullptr) stance.by_policy = stack_with(*this, unit);
  const Length within = judge.book().company_within;
  if (within > 0 && is_in_company(positions, within, unit))
    stance.surroundings.add(Relation::in_company);
  return stance;
}

Stack SightState::stack_at(Hex hex) const {
  const OperationalJudge& operational = *judge.policy().operational();
  Stack stack{hex, operational.map->terrain_at(hex), {}};
  for (UnitIndex unit = positions.first_at(hex); unit != Positions::nobody;
       unit = positions.next_after(unit)) {
    stack.add(*operational.rules, positions[unit]);
  }
  return stack;
}

bool SightState::lends_markers(const Counter& unit) const {
  return unit.on_board && unit.markers.any_of(stack_markers) && judge.book().shapes_sight &&
         judge.policy().operational() != nullptr;
}

std::optional<Stance> SightState::without_hidden_stackmates(UnitIndex observer, UnitIndex target,
                                                            const Stances& stances) const {
  if (!judge.book().shapes_sight || judge.policy().operational() == nullptr) return std::nullopt;
  const Counter& counter = positions[target];
  MarkerSet hidden = std::get<Stack>(stances[target].by_policy).markers - counter.markers;
  // A unit that stands in a fieldwork holds it, whoever dug it.
  if (!is_on_the_move(counter)) hidden = hidden - MarkerSet{Marker::fieldwork};
  for (UnitIndex other = positions.first_at(counter.at.hex());
       other != Positions::nobody && !hidden.empty(); other = positions.next_after(other)) {
    if (positions[other].markers.any_of(hidden) &&
        judge.lets_it_be_observed(stances[observer], stances[other],
                                  relations_between(observer, other)))
      hidden = hidden - positions[other].markers;
  }
  if (hidden.empty()) return std::nullopt;
  Stance stance = stances[target];
  MarkerSet& markers = std::get<Stack>(stance.by_policy).markers;
  markers = markers - hidden;
  return stance;
}

Relations SightState::relations_between(UnitIndex observer, UnitIndex target) const {
  Relations relations;
  if (home_relations) relations = home_relations(positions[observer], positions[target]);
  if (memories.all().empty()) return relations;
  const Memory memory = memories.of(groups.of(observer), target);
  if (memory.spotted) relations.add(Relation::spotted);
  if (memory.known) relations.add(Relation::known);
  if (memory.examined) relations.add(Relation::examined);
  if (memory.tracked) relations.add(Relation::tracked);
  if (memory.displacement.value_or(Point()) != Point()) relations.add(Relation::misjudged);
  return relations;
}

bool SightState::have_different_commanders(UnitIndex first, UnitIndex second) const {
  const Viewer one = groups.viewer_of(groups.of(first));
  const Viewer other = groups.viewer_of(groups.of(second));
  return one != other && one != no_viewer && other != no_viewer;
}

Verdict SightState::on_a_friend(UnitIndex observer, UnitIndex target, const Verdict& judged) const {
  const Counter& looking = positions[observer];
  const Chance::Kind roll = judged.chance.kind;
  const bool is_seen =
      judged.perception.shows_its_face() || judged.perception.grade != Grade::none ||
      (roll != Chance::Kind::none && roll != Chance::Kind::warning) ||
      (!looking.dummy &&
       positions.board().are_within(0, looking.stand(), positions[target].stand()));
  return is_seen ? Verdict{{true, true}, {}, true} : Verdict();
}

bool SightState::is_sought_from_the_air(SideIndex side, const Counter& unit) const {
  const OperationalJudge* operational = judge.policy().operational();
  return operational != nullptr && sides[side].traits.any_of(operational->rules->air) &&
         !judge.hides_from_the_air(unit);
}

bool SightState::is_examined_from_the_air(SideIndex side, UnitIndex unit) const {
  const Counter& counter = positions[unit];
  return counter.on_board && counter.side != side && is_sought_from_the_air(side, counter) &&
         examines(judge.policy().operational()->look_from_air(stack_at(counter.at.hex()), counter));
}

}  // namespace vedette
