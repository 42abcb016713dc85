#include "rules/sight/sight.hpp"

#include <utility>

namespace vedette {

Sight::Sight(const SightRules& rules, const Board& board, const std::vector<SideTraitSet>& sides,
             std::vector<Counter> counters, const Conditions& conditions)
    : census_(board, static_cast<SideIndex>(sides.size()), std::move(counters)),
      watch_(watch_for(rules, census_, sides, conditions)) {
  count_everything();
  take_shifts();
}

Sight::Watch Sight::watch_for(const SightRules& rules, const Census& census,
                              const std::vector<SideTraitSet>& sides,
                              const Conditions& conditions) {
  const Board& board = census.board();
  return std::visit(Overloaded{[&](const OperationalRules& policy) -> Watch {
                                 return StackWatch(policy, board.hexes(), sides, conditions);
                               },
                               [&](const TacticalRules& policy) -> Watch {
                                 return PairWatch(TacticalJudge(policy, board.hexes(), conditions),
                                                  census);
                               },
                               [&](const GradedRules& policy) -> Watch {
                                 return PairWatch(GradedJudge(policy, board), census);
                               },
                               [](const LineRules& /*policy*/) -> Watch { return IdleWatch(); }},
                    rules);
}

void Sight::count_everything() {
  std::visit([&](const auto& watch) { watch.count_everything(census_); }, watch_);
}

void Sight::apply(std::span<const Change> changes) {
  std::visit([&](auto& watch) { watch.apply(census_, changes); }, watch_);
}

bool Sight::set_conditions(const Conditions& conditions) {
  if (!std::visit([&](auto& watch) { return watch.set_conditions(conditions); }, watch_)) {
    return false;
  }
  census_.clear_counts();
  count_everything();
  return true;
}

std::vector<UnitIndex> Sight::units_at(Spot spot) const {
  std::vector<UnitIndex> units;
  UnitIndex unit = census_.first_at(spot);
  for (; unit != Census::nobody; unit = census_.next_after(unit)) units.push_back(unit);
  std::ranges::sort(units);
  return units;
}

std::vector<UnitIndex> Sight::units_within(Length range, const Stand& stand) const {
  std::vector<UnitIndex> units;
  const int hexes = census_.board().is_table() ? 0 : static_cast<int>(range / whole_length);
  census_.visit_near(stand.at, hexes, [&](UnitIndex unit) {
    if (census_.board().gap(stand, counters()[unit].stand()) <= range) units.push_back(unit);
  });
  std::ranges::sort(units);
  return units;
}

std::optional<SideIndex> Sight::side_at(Spot spot) const {
  const UnitIndex first = census_.first_at(spot);
  return first == Census::nobody ? std::nullopt : std::optional(counters()[first].side);
}

Perception Sight::look(UnitIndex observer, UnitIndex target) const {
  return std::visit([&](const auto& watch) { return watch.look(census_, observer, target); },
                    watch_);
}

Explanation Sight::explain(UnitIndex observer, UnitIndex target, const Vocabulary<Terrain>& terrain,
                           const Conditions& conditions) const {
  Explanation told = std::visit(
      [&](const auto& watch) {
        return watch.explain(census_, observer, target, terrain, conditions);
      },
      watch_);
  told.origin = counters()[observer].at;
  told.target = counters()[target].at;
  return told;
}

std::vector<UnitIndex> Sight::observers(SideIndex viewer, UnitIndex target) const {
  std::vector<UnitIndex> found;
  census_.visit_near(counters()[target].at, reach(), [&](UnitIndex unit) {
    if (counters()[unit].side == viewer && look(unit, target).observed) found.push_back(unit);
  });
  std::ranges::sort(found);
  return found;
}

int Sight::reach() const {
  return std::visit([](const auto& watch) { return watch.reach(); }, watch_);
}

bool Sight::could_find(SideIndex viewer, const Stand& stand, std::span<const Spot> posts) const {
  Counter quiet;
  quiet.at = stand.at;
  quiet.figure = {stand.base, stand.height};
  bool found =
      side_at(stand.at) == viewer && (posts.empty() || std::ranges::binary_search(posts, stand.at));
  std::visit(
      [&](const auto& watch) {
        const auto would_find_it = watch.finder_of(census_, quiet);
        census_.visit_near(stand.at, watch.reach(), [&](UnitIndex unit) {
          const Counter& counter = counters()[unit];
          if (found || counter.side != viewer) return;
          found = (posts.empty() || std::ranges::binary_search(posts, counter.at)) &&
                  would_find_it(unit);
        });
      },
      watch_);
  return found;
}

}  // namespace vedette
