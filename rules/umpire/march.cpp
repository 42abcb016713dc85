#include "rules/umpire/march.hpp"

#include <map>

namespace vedette {
namespace {

/// The other sides' units that keep the party out of its next hex.
std::vector<UnitIndex> in_the_way_of(const Truth& truth, const Party& party,
                                     const std::multimap<Hex, const Party*>& entering) {
  const SideIndex side = truth.counter(party.units.front()).side;
  if (const auto holder = truth.sight().side_at(party.next())) {
    return *holder == side ? std::vector<UnitIndex>() : truth.sight().units_at(party.next());
  }
  std::vector<UnitIndex> rivals;
  const auto [begin, end] = entering.equal_range(party.next());
  for (auto entry = begin; entry != end; ++entry) {
    const std::vector<UnitIndex>& units = entry->second->units;
    if (truth.counter(units.front()).side == side) continue;
    rivals.insert(rivals.end(), units.begin(), units.end());
  }
  return rivals;
}

void take_step(const Theatre& theatre, const Party& party, Counter& counter) {
  counter.markers = counter.markers - MarkerSet{Marker::fieldwork, Marker::digging};
  if (party.retreating) {
    counter.markers = (counter.markers - attack_markers) | MarkerSet{Marker::retreating};
    counter.target.reset();
  } else {
    const StepCost step = step_cost(theatre, counter.at, party.next(), party.off_road);
    counter.movement_left = counter.movement_left - step.cost;
    counter.markers.add(Marker::moving);
    if (step.by_road) counter.markers.add(Marker::road);
  }
  counter.at = party.next();
}

}  // namespace

void step_together(const Umpire& umpire, std::span<Party> parties) {
  const Truth& truth = umpire.truth();
  std::multimap<Hex, const Party*> entering;
  for (const Party& party : parties) entering.emplace(party.next(), &party);
  std::vector<Halt> halts;
  std::vector<Sight::Change> steps;
  for (Party& party : parties) {
    std::vector<UnitIndex> met = in_the_way_of(truth, party, entering);
    if (!met.empty()) {
      halts.push_back({party.units, party.next(), v1::HALT_CAUSE_UNSPECIFIED, std::move(met)});
      party.blocked = true;
      continue;
    }
    for (const UnitIndex unit : party.units) {
      steps.push_back({unit, truth.counter(unit)});
      take_step(umpire.scenario().theatre, party, steps.back().counter);
    }
    ++party.steps_taken;
  }
  umpire.disclosure.halt(halts);
  if (!steps.empty()) umpire.disclosure.change(steps);
}

std::vector<Party> come_to_rest(const Umpire& umpire, std::vector<Party>& parties) {
  const Truth& truth = umpire.truth();
  std::vector<Party> done;
  std::ranges::copy_if(parties, std::back_inserter(done), &Party::is_done);
  std::erase_if(parties, [](const Party& party) { return party.is_done(); });
  std::vector<Sight::Change> changes;
  for (const Party& party : done) {
    for (const UnitIndex unit : party.units) {
      Counter counter = truth.counter(unit);
      if (!counter.on_board) continue;
      // Whoever stops in a fieldwork shares it, so that it outlasts those who dug it.
      const MarkerSet shelter =
          truth.sight().stack_at(counter.at).markers & MarkerSet{Marker::fieldwork};
      counter.markers = (counter.markers - MarkerSet{Marker::moving, Marker::retreating}) | shelter;
      if (!party.retreating) counter.markers.add(Marker::moved);
      if (!party.retreating && party.blocked) counter.movement_left = {};
      changes.push_back({unit, counter});
    }
  }
  if (!changes.empty()) umpire.disclosure.change(changes);
  return done;
}

}  // namespace vedette
