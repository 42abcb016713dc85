#include "rules/umpire/casualties.hpp"

#include <limits>
#include <map>
#include <tuple>

#include "rules/umpire/march.hpp"

namespace vedette {
namespace {

void spread(const Truth& truth, Toll toll, std::map<UnitIndex, Counter>& counters) {
  std::ranges::sort(toll.units, [&](UnitIndex a, UnitIndex b) { return truth.is_above(a, b); });
  for (const UnitIndex unit : toll.units) {
    Counter& counter = counters.try_emplace(unit, truth.counter(unit)).first->second;
    if (counter.dummy && toll.exposes_dummies) counter.on_board = false;
    if (toll.points == 0 || !counter.on_board) continue;
    const auto loss =
        static_cast<std::uint32_t>(std::min<std::uint64_t>(toll.points, counter.strength));
    toll.points -= loss;
    counter.strength -= loss;
    counter.on_board = counter.strength > 0;
  }
}

/// Lower is better: nearer to where it was told to go, or else farther from known enemies; then in
/// cover; then cheaper to enter.
auto appeal_of(const Command& command, std::optional<Hex> refuge, Hex from, Hex hex) {
  int nearest = std::numeric_limits<int>::max();
  for (const auto& [id, contact] : command.knowledge.contacts()) {
    if (command.theatre.are_friends(command.seat.side, side_of(contact))) continue;
    nearest = std::min(nearest, distance(hex, command.hex_of(contact.at())));
  }
  return std::tuple(refuge ? distance(hex, *refuge) : 0, -nearest,
                    !command.theatre.map.terrain_at(hex).any_of(command.theatre.cover),
                    step_cost(command.theatre, from, hex).cost, hex);
}

/// Each step is one hex farther from the start. It is short if the way is known to be shut.
std::vector<Hex> line_of_retreat(const Command& command, Hex start, std::optional<Hex> refuge,
                                 std::uint32_t hexes) {
  std::vector<Hex> path;
  for (Hex here = start; path.size() < hexes; here = path.back()) {
    std::vector<Hex> open;
    for (const Hex direction : hex_directions) {
      const Hex hex = here + direction;
      if (!command.grid().contains(hex) || distance(start, hex) <= distance(start, here)) continue;
      if (command.knowledge.contact_at(place_of(command.grid(), hex)) == nullptr) {
        open.push_back(hex);
      }
    }
    if (open.empty()) break;
    path.push_back(
        std::ranges::min(open, {}, [&](Hex hex) { return appeal_of(command, refuge, here, hex); }));
  }
  return path;
}

}  // namespace

void take_tolls(const Umpire& umpire, std::span<const Toll> tolls) {
  std::map<UnitIndex, Counter> counters;
  for (const Toll& toll : tolls) spread(umpire.truth(), toll, counters);
  std::vector<Sight::Change> changes;
  for (const auto& [unit, counter] : counters) {
    if (counter == umpire.truth().counter(unit) || umpire.is_strength_pinned(unit)) continue;
    changes.push_back({unit, counter});
  }
  if (!changes.empty()) umpire.disclosure.change(changes);
}

void make_retreats(const Umpire& umpire, std::span<const Retreat> retreats) {
  const Truth& truth = umpire.truth();
  std::map<UnitIndex, std::uint32_t> distances;
  for (const auto& [units, hexes] : retreats) {
    for (const UnitIndex unit : units) {
      const bool goes = hexes > 0 && truth.counter(unit).on_board && !umpire.is_place_pinned(unit);
      if (goes) distances[unit] = std::max(distances[unit], hexes);
    }
  }
  std::map<std::tuple<Hex, std::optional<Hex>, std::uint32_t>, std::vector<UnitIndex>> groups;
  for (const auto& [unit, hexes] : distances) {
    groups[{truth.counter(unit).at, truth.counter(unit).standing.retreat_to, hexes}].push_back(
        unit);
  }
  std::vector<Party> parties;
  for (const auto& [key, units] : groups) {
    const auto& [start, refuge, hexes] = key;
    const Command command = umpire.command(truth.counter(units.front()).side);
    parties.push_back({units, line_of_retreat(command, start, refuge, hexes), false, true});
  }

  std::vector<Toll> shortfalls;
  while (!parties.empty()) {
    for (const Party& party : come_to_rest(umpire, parties)) {
      shortfalls.push_back({party.units, distances[party.units.front()] - party.steps_taken});
    }
    step_together(umpire, parties);
  }
  take_tolls(umpire, shortfalls);
}

}  // namespace vedette
