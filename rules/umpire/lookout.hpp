#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/umpire/dispatch.hpp"
#include "rules/umpire/truth.hpp"

namespace vedette {

/// What a side saw happen, beyond what it can now see standing there.
struct Witnessed {
  /// A step by enemy units that were shown at both of its ends.
  std::optional<std::pair<Hex, Hex>> step;
  /// Where it observed units being destroyed.
  std::vector<Hex> losses;
  /// Where it also lost sight of units that survived.
  std::vector<Hex> survivors;
};

/// Brings one side's contacts and last-known marks into line with what it may now know.
///
/// It works through hexes in map order and marks in id order, so the order of its events, and the
/// ids that it gives out, depend on nothing that the side cannot see.
class Lookout {
 public:
  Lookout(const Truth& truth, SideIndex viewer, Dispatch& dispatch)
      : truth_(truth), viewer_(viewer), dispatch_(dispatch) {}

  /// `hexes` must include each one whose contact may have changed.
  void report(std::vector<Hex> hexes, const Witnessed& witnessed);

  /// Clears the marks that the side's units at `post` now show to be out of date.
  void check_marks_around(Hex post);
  /// The same for the whole map.
  void check_all_marks();
  /// The checks spare a mark whose stack was seen leaving, or it would go in the instant that it
  /// was made. This clears those.
  void clear_marks_seen_leaving();

 private:
  const Knowledge& knowledge() const { return dispatch_.knowledge(); }
  v1::Place place(Hex hex) const;

  void report_step(Hex from, Hex to);
  void report_hex(Hex hex, const Witnessed& witnessed);
  void tell_found(v1::Contact contact, ContactId split_from);
  void tell_changed(const v1::Contact& known, v1::Contact now, bool losses);
  void tell_lost(ContactId id, v1::Fate fate, Hex hex, ContactId joined = 0);

  void check_marks(std::vector<ContactId> ids);
  void clear_marks_under(Hex hex);
  void clear_mark(ContactId id);

  const Truth& truth_;
  SideIndex viewer_;
  Dispatch& dispatch_;
};

}  // namespace vedette
