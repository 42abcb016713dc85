#pragma once

#include <set>
#include <span>
#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// Clears one viewer's last-known marks once it can see that they are out of date. It goes in id
/// order, so the order of its events depends on nothing that the viewer cannot see.
class LastKnownMarks {
 public:
  LastKnownMarks(const Truth& truth, Viewer viewer, EventOutbox& outbox)
      : truth_(truth), viewer_(viewer), outbox_(outbox) {}

  /// Checks the marks that the viewer's units at `posts` can see.
  void check_around(const std::set<Spot>& posts);
  void check_all();
  /// The checks spare a mark whose stack was seen leaving, or it would go in the instant that it
  /// was made. This clears those that were made before this turn.
  void clear_those_seen_leaving(std::uint32_t turn);
  /// A new contact replaces a mark if it shows the whole place, or says all that the mark says.
  void clear_under(const v1::Contact& contact);

  /// Whether the viewer would find the contact if it were standing quietly where it was. With
  /// `posts`, only the units there count.
  bool could_find(const v1::Contact& contact, std::span<const Spot> posts = {}) const;

 private:
  const Knowledge& knowledge() const { return outbox_.known_to(viewer_); }

  std::vector<ContactId> every_mark() const;
  std::vector<ContactId> marks_near(const std::set<Spot>& posts) const;
  void check(std::vector<ContactId> ids, std::span<const Spot> posts);
  void clear(ContactId id);

  const Truth& truth_;
  Viewer viewer_;
  EventOutbox& outbox_;
};

}  // namespace vedette
