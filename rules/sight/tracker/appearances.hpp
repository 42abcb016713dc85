#pragma once

#include <utility>

#include "rules/sight/tracker/sight_state.hpp"
#include "rules/sight/tracker/visibility_counts.hpp"

namespace vedette {

/// How a unit appears to a viewer.
struct Appearance {
  Perception perception;
  /// Some unit that observes it can tell whose it is.
  bool shows_side = false;
  /// See `Verdict::guise`.
  const std::string* guise = nullptr;
  std::optional<int> strength_error;
  Point displacement;
  /// Where formations do not share sight: the viewer's formations that observe the unit.
  std::vector<std::string> observed_by;

  friend bool operator==(const Appearance&, const Appearance&) = default;
};

/// A unit whose visibility to a viewer may have changed.
struct VisibilityChange {
  Viewer viewer;
  UnitIndex unit;
  /// It may seem to be somewhere else, though it has not moved.
  bool may_have_shifted = false;
};

/// What each viewer makes of each unit, from its groups' counts and memories and its aircraft.
class Appearances {
 public:
  void resize(UnitIndex units) { by_unit_.resize(units); }
  void renew(UnitIndex unit, const SightState& state, const VisibilityCounts& counts);

  const Appearance& of(Viewer viewer, UnitIndex unit) const {
    return find_in(by_unit_[unit], viewer);
  }
  /// The units that seem to some viewer to be where they are not, in ascending order.
  std::span<const UnitIndex> displaced() const { return displaced_; }
  /// Those since the last call.
  std::vector<VisibilityChange> take_changes() { return std::exchange(changes_, {}); }

 private:
  struct Entry {
    Viewer viewer;
    Appearance appearance;
  };

  static const Appearance unseen;

  static const Appearance& find_in(std::span<const Entry> entries, Viewer viewer) {
    for (const Entry& entry : entries) {
      if (entry.viewer == viewer) return entry.appearance;
    }
    return unseen;
  }
  Appearance& draft_for(Viewer viewer);
  void add_to_draft(Viewer viewer, const SharedVerdict& verdict);
  void add_reports_to_draft(UnitIndex unit, const SightState& state,
                            const VisibilityCounts& counts);
  void note_displacement(UnitIndex unit);

  /// Only for the viewers to which it is disclosed.
  UnitLists<Entry> by_unit_;
  std::vector<Entry> draft_;
  std::vector<UnitIndex> displaced_;
  std::vector<VisibilityChange> changes_;
};

}  // namespace vedette
