#pragma once

#include <vector>

#include "rules/umpire/disclosure/last_known_marks.hpp"
#include "rules/umpire/disclosure/witnessed.hpp"

namespace vedette {

/// Updates one viewer's contacts and clouds to match what it may now know.
///
/// It visits places in map order, so neither the order of its events nor the ids that it assigns
/// depend on anything that the viewer cannot see.
class ContactReporter {
 public:
  ContactReporter(const Truth& truth, Viewer viewer, EventOutbox& outbox)
      : truth_(truth), viewer_(viewer), outbox_(outbox) {}

  /// `spots` must include each one whose contact may have changed.
  void report(std::vector<Spot> spots, const Witnessed& witnessed);
  void report_clouds();

 private:
  const Knowledge& knowledge() const { return outbox_.known_to(viewer_); }
  LastKnownMarks marks() { return {truth_, viewer_, outbox_}; }
  const KnownContact* contact_at(Spot spot) const;

  /// Returns the spots whose contacts it has told in full.
  std::set<Spot> report_steps(const Witnessed& witnessed);
  void note_update(Spot spot) {
    if (truth_.scenario().has_couriers()) updated_.push_back(spot);
  }
  void report_spot(Spot spot, const Witnessed& witnessed);
  void tell_found(Spot spot, ContactLook look, ContactId split_from);
  void tell_changed(const KnownContact& known, Spot spot, ContactLook look, bool losses);
  void tell_lost(ContactId id, v1::Fate fate, ContactId joined = 0);

  const Truth& truth_;
  Viewer viewer_;
  EventOutbox& outbox_;
  /// With couriers: where this report has told of a new or changed contact.
  std::vector<Spot> updated_;
};

}  // namespace vedette
