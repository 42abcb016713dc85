#pragma once

// The one way from the truth to what a seat is told. Resolution changes the truth through this
// class alone, so no change can go unreported.

#include <span>
#include <vector>

#include "rules/umpire/disclosure/contact_reporter.hpp"
#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/disclosure/owner_reporter.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// What each seat knows at the start, by seat.
std::vector<Knowledge> opening_knowledge(Truth& truth, std::int64_t now_ms, bool paused);

/// Units of one side that did not get to a place.
struct Halt {
  std::vector<UnitIndex> units;
  Spot before;
  v1::HaltCause cause = v1::HALT_CAUSE_UNSPECIFIED;
  /// The other sides' units that they ran into.
  std::vector<UnitIndex> met;
};

/// Lives for one order. Whatever one call does happens at one instant, so that nothing shows which
/// side or unit was dealt with first.
class Disclosure {
 public:
  Disclosure(Truth& truth, EventOutbox& outbox)
      : truth_(truth), outbox_(outbox), owners_(truth, outbox) {}

  const Truth& truth() const { return truth_; }

  /// In play: a new place is a step, less strength is a loss, and leaving the game is destruction.
  void change(std::span<const Change> changes);
  /// Outside play: nobody sees a unit get to its new place, and none of it is a loss.
  void rearrange(std::span<const Change> changes);
  /// The same, with a new card. Without `unit`, it adds one.
  void put(std::optional<UnitIndex> unit, UnitCard card, const Counter& counter);
  void halt(std::span<const Halt> halts);
  /// Units that contested a place between them may not go on watching each other from afar.
  void end_distant_touches();
  void rule(SideIndex side, UnitIndex unit, Ruling ruling);
  void add_plumes(std::span<const Plume> plumes);
  /// Each pair is an observer and a target, as for `Truth::discover`.
  void discover(std::span<const std::pair<UnitIndex, UnitIndex>> pairs, bool examines);

  /// Tells each side what it may know of a combat. Its outcomes are told if it has them, and what
  /// it discloses only if it is `fresh`, since the units may have changed by a second telling.
  void report(const v1::Engagement& engagement, bool fresh);

  void end_turn_of(SideIndex side);
  void begin_phase(Moment moment, Conditions conditions, std::int64_t now_ms);
  void set_conditions(Conditions conditions);
  /// Looks at every place afresh.
  void review_everything();

  /// Adds the final state of each changed unit.
  void sum_up() { owners_.sum_up(); }
  /// The same, and posts the outbox.
  void post();

 private:
  LastKnownMarks marks_of(Viewer viewer) { return {truth_, viewer, outbox_}; }
  ContactReporter contacts_of(Viewer viewer) { return {truth_, viewer, outbox_}; }

  void disclose(std::span<const UnitBefore> before, bool in_play);
  void disclose_to(Viewer viewer, std::span<const UnitBefore> before,
                   std::span<const VisibilityChange> visibility_changes, bool in_play);
  void disclose_weather();
  /// Adds what the rule set's own markers and dice do on such changes.
  std::vector<Change> completed(std::span<const Change> changes) const;
  std::vector<Spot> spots_of_contacts(Viewer viewer) const;

  Truth& truth_;
  EventOutbox& outbox_;
  OwnerReporter owners_;
};

}  // namespace vedette
