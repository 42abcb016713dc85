#include "rules/sight/tracker/appearances.hpp"

namespace vedette {

constinit const Appearance Appearances::unseen;

void Appearances::renew(UnitIndex unit, const SightState& state, const VisibilityCounts& counts) {
  draft_.clear();
  for (const auto& [group, observers, verdict] : counts.of(unit))
    add_to_draft(state.groups.viewer_of(group), verdict);
  for (SideIndex side = 0; side < state.sides.size(); ++side) {
    if (!state.is_examined_from_the_air(side, unit)) continue;
    for (const Viewer viewer : state.sides[side].viewers)
      add_to_draft(viewer, SharedVerdict({{false, true}, {}}));
  }
  if (state.judge.book().shapes_sight) add_reports_to_draft(unit, state, counts);

  const std::span<const Entry> entries = by_unit_[unit];
  const std::size_t earlier = changes_.size();
  const auto note_change = [&](Viewer viewer, const Appearance& was, const Appearance& now) {
    if (was != now) changes_.push_back({viewer, unit, was.displacement != now.displacement});
  };
  for (const auto& [viewer, now] : draft_) note_change(viewer, find_in(entries, viewer), now);
  for (const auto& [viewer, was] : entries) {
    if (!find_in(draft_, viewer).perception.is_disclosed()) note_change(viewer, was, {});
  }
  if (changes_.size() == earlier) return;
  by_unit_.clear(unit);
  for (Entry& entry : draft_) by_unit_.push_back(unit, std::move(entry));
  note_displacement(unit);
}

Appearance& Appearances::draft_for(Viewer viewer) {
  const auto found = std::ranges::find(draft_, viewer, &Entry::viewer);
  return found != draft_.end() ? found->appearance
                               : draft_.emplace_back(Entry{viewer, {}}).appearance;
}

void Appearances::add_to_draft(Viewer viewer, const SharedVerdict& verdict) {
  if (viewer == no_viewer || !verdict.perception.is_disclosed()) return;
  Appearance& appearance = draft_for(viewer);
  SharedVerdict all;
  all.perception = appearance.perception;
  all.guise = appearance.guise;
  all.add(verdict);
  appearance.perception = all.perception;
  appearance.guise = all.guise;
  appearance.shows_side = appearance.shows_side || verdict.shows_side;
}

/// A seat's first formation by name gives the report, but a true range from another wins.
void Appearances::add_reports_to_draft(UnitIndex unit, const SightState& state,
                                       const VisibilityCounts& counts) {
  std::vector<GroupIndex> observing;
  for (const auto& [group, observers, verdict] : counts.of(unit)) {
    if (verdict.perception.observed && state.groups.viewer_of(group) != no_viewer)
      observing.push_back(group);
  }
  state.groups.sort(observing);
  for (const GroupIndex group : observing) {
    Appearance& appearance = draft_for(state.groups.viewer_of(group));
    const Memory memory = state.memories.of(group, unit);
    const Point displacement = memory.displacement.value_or(Point());
    const bool is_the_first = appearance.observed_by.empty();
    if (is_the_first && !counts.shared(group, unit).perception.examined)
      appearance.strength_error = memory.strength_error;
    if (is_the_first || displacement == Point()) appearance.displacement = displacement;
    if (state.judge.book().shares_by_formation)
      appearance.observed_by.push_back(state.groups[group].formation);
  }
}

void Appearances::note_displacement(UnitIndex unit) {
  const bool is_displaced = std::ranges::any_of(
      by_unit_[unit], [](const Entry& entry) { return entry.appearance.displacement != Point(); });
  const auto place = std::ranges::lower_bound(displaced_, unit);
  const bool is_listed = place != displaced_.end() && *place == unit;
  if (is_displaced && !is_listed) displaced_.insert(place, unit);
  if (!is_displaced && is_listed) displaced_.erase(place);
}

}  // namespace vedette
