#include "rules/umpire/movement/march.hpp"

#include "rules/umpire/movement/collision.hpp"
#include "rules/umpire/movement/control.hpp"
#include "rules/umpire/movement/hazards.hpp"

namespace vedette {
namespace {

void take_stride(const Truth& truth, const Party& party, Spot to, Change& change) {
  Counter& counter = change.counter;
  if (party.retreating) {
    counter.markers =
        (counter.markers - left_behind - attack_markers) | MarkerSet{Marker::retreating};
    counter.target.reset();
  } else {
    pay_for_stride(truth.mover_facts(change.unit), party.next(), counter);
    // Otherwise a guard could shuffle on the spot, and so look all round for nothing.
    if (truth.scenario().book().faces_travel && party.next().leg_length >= counter.figure.base)
      counter.figure.facing = to_nearest_degree(truth.board().bearing(counter.at, to));
  }
  counter.at = to;
}

/// The parties due to step next. Moves them to the front of `parties` by a stable partition.
std::span<Party> those_due(const PublicRules& public_rules, std::span<Party> parties) {
  if (!public_rules.board.is_table() || parties.size() < 2) return parties;
  const Length stride = public_rules.stride_for(public_rules.usual_figure.base);
  const auto tick_of = [stride](const Party& party) {
    return (party.next().covered + stride - 1) / stride;
  };
  const Length now = tick_of(*std::ranges::min_element(parties, {}, tick_of));
  auto waiting = parties.begin();
  for (auto party = parties.begin(); party != parties.end(); ++party) {
    if (tick_of(*party) == now) std::rotate(waiting++, party, party + 1);
  }
  return {parties.begin(), waiting};
}

/// All at one instant, so that their order says nothing.
void stop_showing_movers(const ResolutionContext& context, std::span<const Party> parties) {
  std::vector<UnitIndex> shown;
  for (const Party& party : parties) {
    std::ranges::copy_if(party.units, std::back_inserter(shown), [&](UnitIndex unit) {
      return context.truth().counter(unit).shown_to != 0;
    });
  }
  context.stop_showing(shown);
}

/// A retreat learns of hazards, but nothing stops it that would cost it losses.
void meet_obstacles(const ResolutionContext& context, std::span<Party> parties) {
  const Truth& truth = context.truth();
  std::vector<Halt> halts;
  for (Party& party : parties) {
    if (truth.counter(party.units.front()).at == party.previous) continue;
    const bool is_in_a_hazard = meet_hazards(context, party.units, party.previous);
    if (party.retreating || party.blocked) continue;
    std::vector<UnitIndex> controllers = controllers_of(truth, party.units, party.previous);
    if (!is_in_a_hazard && controllers.empty()) continue;
    halts.push_back({party.units, party.is_done() ? std::nullopt : std::optional(party.next().to),
                     is_in_a_hazard ? v1::HALT_CAUSE_HAZARD : v1::HALT_CAUSE_ZONE_OF_CONTROL,
                     std::move(controllers)});
    party.halted = party.pinned = true;
  }
  context.disclosure.halt(halts);
}

}  // namespace

std::uint32_t Party::legs_done() const {
  return static_cast<std::uint32_t>(
      std::ranges::count_if(std::span(path).first(strides_taken), &Stride::ends_its_leg));
}

Party party_along(const Truth& truth, std::vector<UnitIndex> units, std::span<const Spot> path,
                  bool off_road) {
  Party party;
  const PublicRules& public_rules = truth.scenario().public_rules;
  Mobility mobility{{}, off_road};
  Length smallest_base = truth.counter(units.front()).figure.base;
  party.movement_left = truth.counter(units.front()).movement_left;
  for (const UnitIndex unit : units) {
    party.movement_left = std::min(party.movement_left, truth.counter(unit).movement_left);
    mobility.add(truth.counter(unit).traits);
    smallest_base = std::min<Length>(smallest_base, truth.counter(unit).figure.base);
  }
  party.path =
      strides_along(truth.board(), public_rules.movement_costs, truth.counter(units.front()).at,
                    path, mobility, public_rules.stride_for(public_rules.usual_figure.base),
                    public_rules.stride_for(smallest_base));
  party.previous = party.start = truth.counter(units.front()).at;
  party.units = std::move(units);
  return party;
}

std::span<Party> step_together(const ResolutionContext& context, std::span<Party> parties) {
  const Truth& truth = context.truth();
  parties = those_due(truth.scenario().public_rules, parties);
  std::vector<Advance> advances;
  for (Party& party : parties) {
    party.previous = truth.counter(party.units.front()).at;
    advances.push_back({party.units, party.next().to, {}});
  }
  stop_showing_movers(context, parties);
  find_collisions(truth, advances);

  std::vector<Change> short_strides;
  std::vector<Halt> halts;
  std::vector<Change> strides;
  std::vector<UnitIndex> in_mid_stride;
  for (std::size_t index = 0; index < parties.size(); ++index) {
    Party& party = parties[index];
    Advance& advance = advances[index];
    party.blocked = !advance.met.empty();
    for (const UnitIndex unit : party.units) {
      if (advance.to == truth.counter(unit).at) continue;
      Change& change =
          (party.blocked ? short_strides : strides).emplace_back(unit, truth.counter(unit));
      take_stride(truth, party, advance.to, change);
      if (party.strides_taken > 0 && party.path[party.strides_taken - 1].is_extra)
        in_mid_stride.push_back(unit);
    }
    if (party.blocked) {
      halts.push_back(
          {party.units, party.next().to, v1::HALT_CAUSE_UNSPECIFIED, std::move(advance.met)});
    } else {
      ++party.strides_taken;
    }
  }
  // Halts come before the other strides, so a party meets its blocker before the blocker can leave.
  if (!short_strides.empty()) context.disclosure.change(short_strides);
  context.disclosure.halt(halts);
  if (!strides.empty()) context.disclosure.change(strides);
  for (const UnitIndex unit : in_mid_stride) context.disclosure.join_last_steps(unit);
  meet_obstacles(context, parties);
  return parties;
}

std::vector<Party> come_to_rest(const ResolutionContext& context, std::vector<Party>& parties) {
  const Truth& truth = context.truth();
  std::vector<Party> done;
  auto kept = parties.begin();
  for (Party& party : parties) {
    if (party.is_done()) {
      done.push_back(std::move(party));
    } else {
      std::swap(*kept++, party);
    }
  }
  parties.erase(kept, parties.end());
  std::vector<Change> changes;
  for (const Party& party : done) {
    for (const UnitIndex unit : party.units) {
      Counter counter = truth.counter(unit);
      if (!counter.on_board) continue;
      // A unit that stops in a fieldwork gets the marker too, so the work outlasts its diggers.
      truth.sight().positions().visit_at(counter.at, [&](UnitIndex other) {
        if (truth.counter(other).markers.has(Marker::fieldwork))
          counter.markers.add(Marker::fieldwork);
      });
      counter.markers = counter.markers - MarkerSet{Marker::moving, Marker::retreating};
      counter.figure.facing = party.facing.value_or(counter.figure.facing);
      if (!party.retreating) counter.markers.add(Marker::moved);
      // Where facing matters, turning ends movement, so that a unit cannot look all round for free.
      const bool has_turned = party.facing && context.book().faces_travel;
      if (!party.retreating && (party.blocked || party.pinned || has_turned))
        counter.movement_left = {};
      changes.push_back({unit, counter});
    }
  }
  if (!changes.empty()) context.disclosure.change(changes);
  return done;
}

}  // namespace vedette
