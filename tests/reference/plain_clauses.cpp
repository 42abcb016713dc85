// The clauses of rules, for the plain version.

#include "tests/reference/plain_reading.hpp"
#include "tests/reference/plain_sight.hpp"

namespace vedette::test {
namespace {

bool do_touch(const Zone& first, const Zone& second) {
  if (first.box) {
    const auto [least, most] = *first.box;
    return std::max(least.x, second.box->least.x) <= std::min(most.x, second.box->most.x) &&
           std::max(least.y, second.box->least.y) <= std::min(most.y, second.box->most.y);
  }
  return std::ranges::any_of(first.hexes, [&](Hex one) {
    return std::ranges::any_of(second.hexes, [&](Hex other) { return distance(one, other) == 1; });
  });
}

std::vector<const Zone*> homes_of(const Scenario& scenario, SideIndex side) {
  std::vector<const Zone*> homes;
  for (const Zone& zone : scenario.public_rules.zones) {
    if (zone.setup == ZoneSetup::home && zone.side == scenario.sides[side].id)
      homes.push_back(&zone);
  }
  return homes;
}

}  // namespace

bool PlainRules::Reading::agrees(const Clauses& clauses, bool wanted) {
  const auto differs = [&](auto listed, auto actual) {
    return !listed.empty() && listed.any_of(actual) != wanted;
  };
  const auto differs_for = [&](const UnitClauses& about, const Counter& unit) {
    return differs(about.traits, unit.traits) || differs(about.markers, unit.markers) ||
           (!about.terrain.empty() && differs(about.terrain, terrain_of(unit)));
  };
  if (differs_for(clauses.target, target_)) return false;
  if (from_the_air_) {
    const auto& [traits, markers, terrain] = clauses.unit;
    const bool asks_about_a_unit = !traits.empty() || !markers.empty() || !terrain.empty() ||
                                   !clauses.side.empty() || !clauses.relations.empty() ||
                                   !clauses.through.empty() || clauses.within || clauses.beyond ||
                                   clauses.above;
    return !wanted || !asks_about_a_unit;
  }
  return !differs_for(clauses.unit, observer_) &&
         !differs(clauses.side, scenario_.sides[observer_.side].traits) &&
         agrees_on_the_pair(clauses, wanted);
}

bool PlainRules::Reading::agrees_on_the_pair(const Clauses& clauses, bool wanted) {
  if (clauses.within && (gap_ <= *clauses.within) != wanted) return false;
  if (clauses.beyond && (gap_ > *clauses.beyond) != wanted) return false;
  if (clauses.above && (rise() >= *clauses.above) != wanted) return false;
  bool is_related = false;
  for (std::size_t index = 0; index < relation_names().names.size(); ++index) {
    const auto relation = static_cast<Relation>(index);
    is_related = is_related || (clauses.relations.has(relation) && is_related_by(relation));
  }
  if (!clauses.relations.empty() && is_related != wanted) return false;
  if (!clauses.through.empty() && goes_through(clauses) != wanted) return false;
  return clauses.enfilades.empty() ||
         guesses_.holds(runs_along(clauses.enfilades, units_in(clauses.enfilade_angle), *here_,
                                   *there_)) == wanted;
}

TerrainSet PlainRules::Reading::terrain_of(const Counter& unit) const {
  return board_.is_table() ? terrain_under(board_.table(), as_place(unit.at.point()))
                           : board_.terrain_at(unit.at);
}

Length PlainRules::Reading::rise() const {
  if (here_) return static_cast<Length>(here_->floor - there_->floor);
  const HexMap& map = board_.hexes();
  return (map.elevation_at(observer_.at.hex()) - map.elevation_at(target_.at.hex())) * whole_length;
}

bool PlainRules::Reading::are_adjacent() const {
  return observer_.at != target_.at &&
         gap_ <= (board_.is_table() ? board_.table().gauge.contact : whole_length);
}

bool PlainRules::Reading::is_in(const Model& model, bool (*counts)(const Cloud&)) const {
  return std::ranges::any_of(rules_.clouds_, [&](const Cloud& cloud) {
    return counts(cloud) && model.is_in(cloud.outline);
  });
}

bool PlainRules::Reading::is_at_home(const Counter& unit) const {
  return std::ranges::any_of(homes_of(scenario_, observer_.side), [&](const Zone* home) {
    return home->box ? home->box->contains(unit.at.point())
                     : std::ranges::count(home->hexes, unit.at.hex()) > 0;
  });
}

bool PlainRules::Reading::are_neighbours() const {
  return std::ranges::any_of(homes_of(scenario_, observer_.side), [&](const Zone* one) {
    return std::ranges::any_of(homes_of(scenario_, target_.side),
                               [&](const Zone* other) { return do_touch(*one, *other); });
  });
}

bool PlainRules::Reading::share_a_road() const {
  if (board_.is_table()) return true;
  const HexMap& map = board_.hexes();
  const std::array ends{observer_.at.hex(), target_.at.hex()};
  for (const Road& road : map.roads()) {
    for (std::size_t index = 1; index < road.size(); ++index) {
      if (std::ranges::is_permutation(std::array{road[index - 1], road[index]}, ends)) return true;
    }
  }
  return std::ranges::all_of(ends,
                             [&](Hex hex) { return map.terrain_at(hex).any_of(map.road_terrain); });
}

bool PlainRules::Reading::is_related_by(Relation relation) const {
  if (pair_.given.has(relation)) return true;
  switch (relation) {
    case Relation::adjacent: return are_adjacent();
    case Relation::same_road: return are_adjacent() && share_a_road();
    case Relation::higher: return rise() < 0;
    case Relation::lower: return rise() > 0;
    case Relation::lit:
      return there_ &&
             is_in(*there_, [](const Cloud& each) { return each.kind == CloudKind::light; });
    case Relation::in_smoke:
      return there_ &&
             is_in(*there_, [](const Cloud& each) { return each.kind == CloudKind::smoke; });
    case Relation::at_home: return !pair_.is_a_wisp && is_at_home(observer_);
    case Relation::trespassing: return !pair_.is_a_wisp && is_at_home(target_);
    case Relation::neighbours: return !pair_.is_a_wisp && are_neighbours();
    default: return false;
  }
}

bool PlainRules::Reading::goes_through(const Clauses& clauses) {
  if (here_) {
    return guesses_.holds(
        clauses.deeper_than
            ? goes_deeper_than(*clauses.deeper_than, clauses.through, *here_, *there_)
            : test::goes_through(clauses.through, *here_, *there_));
  }
  const Hex to = target_.at.hex();
  return std::ranges::all_of(std::array{1, -1}, [&](int lean) {
    return std::ranges::any_of(plain_trace(observer_.at.hex(), to, lean), [&](Hex hex) {
      return hex != to && board_.terrain_at(hex).any_of(clauses.through);
    });
  });
}

}  // namespace vedette::test
