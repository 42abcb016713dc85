#include "rules/sight/sight.hpp"

#include <utility>

namespace vedette {

Sight::Sight(const SightRules& rules, const Board& board, const std::vector<SideTraitSet>& sides,
             std::vector<Counter> counters, const Conditions& conditions)
    : counts_(board, static_cast<SideIndex>(sides.size()), std::move(counters)),
      tracker_(tracker_for(rules, counts_, sides, conditions)) {
  count_everything();
  take_visibility_changes();
}

Sight::Tracker Sight::tracker_for(const SightRules& rules, const VisibilityCounts& counts,
                                  const std::vector<SideTraitSet>& sides,
                                  const Conditions& conditions) {
  const Board& board = counts.board();
  return std::visit(
      Overloaded{[&](const OperationalRules& policy) -> Tracker {
                   return StackTracker(policy, board.hexes(), sides, conditions);
                 },
                 [&](const TacticalRules& policy) -> Tracker {
                   return PairTracker(TacticalJudge(policy, board.hexes(), conditions), counts);
                 },
                 [&](const GradedRules& policy) -> Tracker {
                   return PairTracker(GradedJudge(policy, board), counts);
                 },
                 [](const LineRules& /*policy*/) -> Tracker { return IdleTracker(); }},
      rules);
}

void Sight::count_everything() {
  std::visit([&](const auto& tracker) { tracker.count_everything(counts_); }, tracker_);
}

void Sight::apply(std::span<const Change> changes) {
  std::visit([&](auto& tracker) { tracker.apply(counts_, changes); }, tracker_);
}

bool Sight::set_conditions(const Conditions& conditions) {
  if (!std::visit([&](auto& tracker) { return tracker.set_conditions(conditions); }, tracker_)) {
    return false;
  }
  counts_.clear_counts();
  count_everything();
  return true;
}

std::vector<UnitIndex> Sight::units_at(Spot spot) const {
  std::vector<UnitIndex> units;
  UnitIndex unit = counts_.first_at(spot);
  for (; unit != VisibilityCounts::nobody; unit = counts_.next_after(unit)) units.push_back(unit);
  std::ranges::sort(units);
  return units;
}

std::vector<UnitIndex> Sight::units_within(Length range, const Stand& stand) const {
  std::vector<UnitIndex> units;
  const int hexes = counts_.board().is_table() ? 0 : static_cast<int>(range / whole_length);
  counts_.visit_near(stand.at, hexes, [&](UnitIndex unit) {
    if (counts_.board().gap(stand, counters()[unit].stand()) <= range) units.push_back(unit);
  });
  std::ranges::sort(units);
  return units;
}

std::optional<SideIndex> Sight::side_at(Spot spot) const {
  const UnitIndex first = counts_.first_at(spot);
  return first == VisibilityCounts::nobody ? std::nullopt : std::optional(counters()[first].side);
}

Perception Sight::look(UnitIndex observer, UnitIndex target) const {
  return std::visit([&](const auto& tracker) { return tracker.look(counts_, observer, target); },
                    tracker_);
}

Explanation Sight::explain(UnitIndex observer, UnitIndex target, const Vocabulary<Terrain>& terrain,
                           const Conditions& conditions) const {
  Explanation told = std::visit(
      [&](const auto& tracker) {
        return tracker.explain(counts_, observer, target, terrain, conditions);
      },
      tracker_);
  told.origin = counters()[observer].at;
  told.target = counters()[target].at;
  return told;
}

std::vector<UnitIndex> Sight::observers(SideIndex viewer, UnitIndex target) const {
  std::vector<UnitIndex> found;
  counts_.visit_near(counters()[target].at, reach(), [&](UnitIndex unit) {
    if (counters()[unit].side == viewer && look(unit, target).observed) found.push_back(unit);
  });
  std::ranges::sort(found);
  return found;
}

int Sight::reach() const {
  return std::visit([](const auto& tracker) { return tracker.reach(); }, tracker_);
}

bool Sight::could_find(SideIndex viewer, const Stand& stand, std::span<const Spot> posts) const {
  Counter quiet;
  quiet.at = stand.at;
  quiet.figure = {stand.base, stand.height};
  bool found =
      side_at(stand.at) == viewer && (posts.empty() || std::ranges::binary_search(posts, stand.at));
  std::visit(
      [&](const auto& tracker) {
        const auto would_find_it = tracker.detection_test_for(counts_, quiet);
        counts_.visit_near(stand.at, tracker.reach(), [&](UnitIndex unit) {
          const Counter& counter = counters()[unit];
          if (found || counter.side != viewer) return;
          found = (posts.empty() || std::ranges::binary_search(posts, counter.at)) &&
                  would_find_it(unit);
        });
      },
      tracker_);
  return found;
}

}  // namespace vedette
