#pragma once

#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/disclosure/witnessed.hpp"

namespace vedette {

/// Tells a side what happens to its own units, and the referee everything.
class OwnerReporter {
 public:
  OwnerReporter(Truth& truth, EventOutbox& outbox) : truth_(truth), outbox_(outbox) {}

  /// Reports a step, a loss or destruction. Other changes wait for `report_final_states`.
  void report_change(const UnitBefore& before);
  /// For a change that is none of those.
  void note_change(UnitIndex unit) { changed_units_.push_back(unit); }
  /// Reports the final state of each unit that has changed.
  void report_final_states();
  /// For an event about one of a side's own units.
  void tell_owners(UnitIndex unit, const EncodedEvent& event);
  /// Sends any change to the memories and the clouds, which are stored in the referee's view.
  void tell_referee_of_notes();

 private:
  Truth& truth_;
  EventOutbox& outbox_;
  std::vector<UnitIndex> changed_units_;
};

}  // namespace vedette
