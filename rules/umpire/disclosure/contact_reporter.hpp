#pragma once

#include <map>
#include <set>
#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// What a side saw happen, beyond what it can now see standing there.
struct Witnessed {
  /// Steps, made at the same instant, by enemy units that were shown at both ends.
  std::set<std::pair<Spot, Spot>> steps;
  /// The places that such steps began in, and in which no unit stayed in view.
  std::set<Spot> vacated;
  /// Where it observed units being destroyed.
  std::vector<Spot> losses;
  /// Where it also lost sight of units that survived.
  std::vector<Spot> survivors;
};

/// Brings one viewer's contacts and last-known marks into line with what it may now know.
///
/// It works through places in map order and marks in id order, so the order of its events, and the
/// ids that it gives out, depend on nothing that the side cannot see.
class ContactReporter {
 public:
  ContactReporter(const Truth& truth, Viewer viewer, EventOutbox& outbox)
      : truth_(truth), viewer_(viewer), outbox_(outbox) {}

  /// `spots` must include each one whose contact may have changed.
  void report(std::vector<Spot> spots, const Witnessed& witnessed);

  /// Clears the marks that the side's units at `posts` now show to be out of date.
  void check_marks_around(const std::set<Spot>& posts);
  /// The same for the whole map.
  void check_all_marks();
  /// The checks spare a mark whose stack was seen leaving, or it would go in the instant that it
  /// was made. This clears those that were made before this turn.
  void clear_marks_seen_leaving(std::uint32_t turn);

 private:
  const Knowledge& knowledge() const { return outbox_.known_to(viewer_); }
  const v1::Contact* contact_at(Spot spot) const;

  void report_clouds();
  void report_steps(const Witnessed& witnessed);
  void report_spot(Spot spot, const Witnessed& witnessed);
  void tell_found(v1::Contact contact, ContactId split_from);
  void tell_changed(const v1::Contact& known, v1::Contact now, bool losses);
  void tell_lost(ContactId id, v1::Fate fate, ContactId joined = 0);

  /// Sends the written reports that the rows ask for, of a contact that is new or shows more.
  void write_up(const v1::Contact& contact);

  std::vector<ContactId> every_mark() const;
  std::vector<ContactId> marks_near(const std::set<Spot>& posts) const;
  /// Whether the side would find the contact if it were standing quietly where it was. With
  /// `posts`, here and in the next, only the units there count.
  bool could_find(const v1::Contact& contact, std::span<const Spot> posts = {}) const;
  void check_marks(std::vector<ContactId> ids, std::span<const Spot> posts);
  void clear_marks_under(Spot spot);
  void clear_mark(ContactId id);

  const Truth& truth_;
  Viewer viewer_;
  EventOutbox& outbox_;
};

}  // namespace vedette
