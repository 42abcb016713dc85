#pragma once

#include <set>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// Clears one viewer's last-known marks once it can see that they are out of date. It works in id
/// order, so the order of its events depends on nothing that the viewer cannot see.
class LastKnownMarks {
 public:
  LastKnownMarks(const Truth& truth, Viewer viewer, EventOutbox& outbox)
      : truth_(truth), viewer_(viewer), outbox_(outbox) {}

  /// Checks the marks that the viewer's units at `posts` can see.
  void check_around(std::vector<Spot> posts);
  void check_all();
  /// Clears the marks of stacks that were seen leaving before `turn`. The checks above skip such
  /// marks, which they would otherwise clear as soon as they were made.
  void clear_those_seen_leaving(std::uint32_t turn);
  /// Clears a mark under the new contact there if the viewer sees the whole place, or the two look
  /// alike.
  void clear_under(Spot spot);
  /// Clears the marks of the friends that are now at those spots, which no mere look at a mark's
  /// place does.
  void clear_friends_seen_at(std::span<const Spot> spots);
  /// Clears the marks of friends that have become the viewer's own units.
  void clear_those_now_commanded();

  /// Whether the viewer would detect the contact if it were still there, stationary and unmarked.
  /// If `posts` is not empty, only units at those spots count.
  bool could_find(const KnownContact& contact, std::span<const Spot> posts = {}) const;

 private:
  const Knowledge& knowledge() const { return outbox_.known_to(viewer_); }

  std::vector<ContactId> every_mark() const;
  std::vector<ContactId> marks_near(std::span<const Spot> posts) const;
  void check(std::vector<ContactId> ids, std::span<const Spot> posts);
  bool is_of_a_friend(const KnownContact& contact) const;
  /// A unit's name, type and formation.
  using Likeness = std::tuple<std::string, std::string, std::string>;
  /// Clears each friend's mark whose units are all among `seen`, or known by name to be elsewhere.
  /// A unit with no name may only look like one that was seen, so unless `is_certain`, its mark
  /// stays while its place is out of view.
  void clear_friends(std::set<Likeness> seen, bool is_certain);
  void clear(ContactId id);

  const Truth& truth_;
  Viewer viewer_;
  EventOutbox& outbox_;
};

}  // namespace vedette
