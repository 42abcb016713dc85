#pragma once

// The only path from the true game state to what a seat is told. Resolution changes the truth only
// through this class, so no change can go unreported.

#include <span>
#include <vector>

#include "rules/umpire/disclosure/contact_reporter.hpp"
#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/disclosure/owner_reporter.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// What each seat knows at the start, by seat.
std::vector<Knowledge> opening_knowledge(Truth& truth, std::int64_t now_ms, bool paused);

/// Units of one side that were stopped before reaching a place.
struct Halt {
  std::vector<UnitIndex> units;
  Spot before;
  v1::HaltCause cause = v1::HALT_CAUSE_UNSPECIFIED;
  /// The other sides' units that they ran into.
  std::vector<UnitIndex> met;
};

/// Created for each order. Each call takes effect at a single instant, so nothing reveals which
/// side or unit was processed first.
class Disclosure {
 public:
  Disclosure(Truth& truth, EventOutbox& outbox)
      : truth_(truth), outbox_(outbox), owners_(truth, outbox) {}

  const Truth& truth() const { return truth_; }

  /// Applies changes made in play: a new place is reported as a step, lower strength as a loss, and
  /// leaving the game as destruction.
  void change(std::span<const Change> changes);
  /// Applies changes made outside play: no movement is seen, and nothing counts as a loss.
  void rearrange(std::span<const Change> changes);
  /// Like `rearrange`, but also replaces the unit's card. Without `unit`, it adds a new unit.
  void put(std::optional<UnitIndex> unit, UnitCard card, const Counter& counter);
  void halt(std::span<const Halt> halts);
  /// Ends touches between non-adjacent units, so that two that tried to enter the same place do not
  /// go on seeing each other from a distance.
  void end_distant_touches();
  void rule(SideIndex side, UnitIndex unit, Ruling ruling);
  void add_plumes(std::span<const Plume> plumes);
  /// Each pair is an observer and a target, as for `Truth::discover`.
  void discover(std::span<const std::pair<UnitIndex, UnitIndex>> pairs, bool examines);

  /// Tells each side what it may know of a combat, including any outcomes. Details of enemy units
  /// are included only if `fresh`, since the units may have changed before a second report.
  void report(const v1::Engagement& engagement, bool fresh);

  void end_turn_of(SideIndex side);
  void begin_phase(Moment moment, Conditions conditions, std::int64_t now_ms);
  void set_conditions(Conditions conditions);
  /// Recomputes every viewer's contacts from scratch.
  void review_everything();

  /// Reports the final state of each changed unit.
  void report_final_states() { owners_.report_final_states(); }
  /// Calls `report_final_states`, then posts the outbox.
  void post();

 private:
  LastKnownMarks marks_of(Viewer viewer) { return {truth_, viewer, outbox_}; }
  ContactReporter contacts_of(Viewer viewer) { return {truth_, viewer, outbox_}; }

  void disclose(std::span<const UnitBefore> before, bool in_play);
  void disclose_to(Viewer viewer, std::span<const UnitBefore> before,
                   std::span<const VisibilityChange> visibility_changes, bool in_play);
  void disclose_weather();
  /// `changes`, plus their side effects: markers that end, and `stirred` for the spotting dice.
  std::vector<Change> completed(std::span<const Change> changes) const;
  std::vector<Spot> spots_of_contacts(Viewer viewer) const;

  Truth& truth_;
  EventOutbox& outbox_;
  OwnerReporter owners_;
};

}  // namespace vedette
