#include "rules/seat/theatre.hpp"

namespace vedette {

const Vocabulary<Activity>& activity_names() {
  static const Vocabulary<Activity> vocabulary{
      {"move", "dig-in", "declare-attack", "fire", "barrage", "assault"}};
  return vocabulary;
}

const Vocabulary<ZoneSetup>& zone_setup_names() {
  static const Vocabulary<ZoneSetup> vocabulary{{"secret", "random", "entry"}};
  return vocabulary;
}

bool Theatre::are_friends(const std::string& first, const std::string& second) const {
  if (first == second) return true;
  if (!alliances.contains(first) || !alliances.contains(second)) return false;
  return !alliances.at(first).empty() && alliances.at(first) == alliances.at(second);
}

const Seat* Theatre::find_seat(std::string_view name) const {
  const auto found = std::ranges::find(seats, name, &Seat::name);
  return found == seats.end() ? nullptr : &*found;
}

const Zone* Theatre::find_zone(std::string_view id) const {
  const auto found = std::ranges::find(zones, id, &Zone::id);
  return found == zones.end() ? nullptr : &*found;
}

StepCost step_cost(const Theatre& theatre, Hex from, Hex to, bool off_road) {
  const TerrainSet entered = theatre.map.terrain_at(to);
  const bool along_road =
      entered.any_of(theatre.going.road) && theatre.map.terrain_at(from).any_of(theatre.going.road);
  if (along_road && !off_road) return {theatre.going.road_cost, true};
  Movement worst;
  for (std::size_t index = 0; index < theatre.going.move_costs.size(); ++index) {
    if (entered.has(static_cast<Terrain>(index)))
      worst = std::max(worst, theatre.going.move_costs[index]);
  }
  return {worst, false};
}

}  // namespace vedette
