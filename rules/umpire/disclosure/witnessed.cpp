#include "rules/umpire/disclosure/witnessed.hpp"

#include "rules/umpire/disclosure/contact.hpp"

namespace vedette {
namespace {

/// A unit that arrives unseen counts as one that stayed, since the viewer cannot tell them apart.
void note_vacated(const Truth& truth, Viewer viewer, std::span<const UnitBefore> before,
                  Witnessed& witnessed) {
  std::set<UnitIndex> seen_arriving;
  for (const UnitBefore& was : before) {
    if (was.showings[viewer].shown && truth.counter(was.unit).at != was.counter.at) {
      seen_arriving.insert(was.unit);
    }
  }
  const auto stays_in_view = [&](UnitIndex unit) {
    return !seen_arriving.contains(unit) && is_shown(truth, viewer, unit);
  };
  for (const auto& [from, to] : witnessed.steps) {
    if (std::ranges::none_of(truth.observations().units_apparently_at(viewer, from),
                             stays_in_view)) {
      witnessed.vacated.insert(from);
    }
  }
}

}  // namespace

UnitBefore note_before(const Truth& truth, UnitIndex unit) {
  UnitBefore before{unit, truth.counter(unit), truth.viewer_of(unit), {}};
  before.showings.resize(truth.viewers().back() + 1);
  for (const Viewer viewer : truth.viewers()) {
    if (!is_shown(truth, viewer, unit)) continue;
    before.showings[viewer] = {true, truth.observations().perception(viewer, unit).observed,
                               truth.observations().apparent_spot(viewer, unit)};
  }
  return before;
}

std::vector<UnitBefore> note_before(const Truth& truth, std::span<const Change> changes) {
  std::vector<UnitBefore> notes;
  notes.reserve(changes.size());
  for (const Change& each : changes) notes.push_back(note_before(truth, each.unit));
  return notes;
}

Witnessed witnessed_by(const Truth& truth, Viewer viewer, std::span<const UnitBefore> before) {
  Witnessed witnessed;
  for (const UnitBefore& was : before) {
    const Counter& now = truth.counter(was.unit);
    const UnitBefore::Showing& showing = was.showings[viewer];
    if (!now.on_board && showing.observed) witnessed.losses.push_back(showing.at);
    if (now.at == was.counter.at || !showing.shown || !is_shown(truth, viewer, was.unit)) continue;
    const Spot to = truth.observations().apparent_spot(viewer, was.unit);
    if (to != showing.at) witnessed.steps.emplace(showing.at, to);
  }
  if (!witnessed.steps.empty()) note_vacated(truth, viewer, before, witnessed);
  return witnessed;
}

}  // namespace vedette
