#include "rules/umpire/state/home_zones.hpp"

#include <set>

namespace vedette {
namespace {

struct HomeZones {
  std::vector<std::pair<SideIndex, const Zone*>> zones;
  /// The pairs of sides whose zones share a border, in both orders.
  std::set<std::pair<SideIndex, SideIndex>> neighbours;

  Relations operator()(const Counter& observer, const Counter& target) const {
    Relations relations;
    for (const auto& [side, zone] : zones) {
      if (side != observer.side) continue;
      if (zone->holds({observer.at})) relations.add(Relation::at_home);
      if (zone->holds({target.at})) relations.add(Relation::trespassing);
    }
    if (neighbours.contains({observer.side, target.side})) relations.add(Relation::neighbours);
    return relations;
  }
};

}  // namespace

HomeRelations home_relations_in(const Scenario& scenario) {
  HomeZones homes;
  for (const Zone& zone : scenario.public_rules.zones) {
    if (zone.setup == ZoneSetup::home)
      homes.zones.emplace_back(scenario.find_side(zone.side).value(), &zone);
  }
  if (homes.zones.empty()) return {};
  for (const auto& [side, zone] : homes.zones) {
    for (const auto& [other_side, other] : homes.zones) {
      if (side != other_side && zone->borders_on(*other))
        homes.neighbours.emplace(side, other_side);
    }
  }
  return homes;
}

}  // namespace vedette
