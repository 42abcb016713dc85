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

/// Units of one side that were stopped.
struct Halt {
  std::vector<UnitIndex> units;
  /// Nothing if their path ended there.
  std::optional<Spot> before;
  v1::HaltCause cause = v1::HALT_CAUSE_UNSPECIFIED;
  /// The other sides' units that they ran into.
  std::vector<UnitIndex> met;
};

/// All that is changed by hand at one instant.
struct Revision {
  struct Placing {
    /// Nothing for a new unit.
    std::optional<UnitIndex> unit;
    UnitCard card;
    Counter counter;
  };

  /// These count as losses, and are seen to be destroyed.
  std::vector<UnitIndex> destroyed;
  std::vector<UnitIndex> removed;
  std::vector<Placing> placed;
  /// For units that are in the game afterwards.
  std::vector<v1::RuleOnSight> rulings;
  std::optional<Conditions> conditions;
  /// A seat that hands over. `placed` must have each of its units that stays in the game.
  std::optional<SeatIndex> retires = std::nullopt;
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
  void revise(Revision revision);
  void halt(std::span<const Halt> halts);
  /// The units of each pair are told at least where the other is.
  void touch(std::span<const std::pair<UnitIndex, UnitIndex>> pairs);
  /// Makes one step of the last two that watchers were told of. A small base takes extra strides,
  /// and their number would give away its size.
  void join_last_steps(UnitIndex unit);
  /// Ends touches between non-adjacent units, so that two that tried to enter the same place do not
  /// go on seeing each other from a distance.
  void end_distant_touches();
  void add_plumes(std::span<const Plume> plumes);
  /// Each pair is an observer and a target, as for `Truth::discover`.
  void discover(std::span<const std::pair<UnitIndex, UnitIndex>> pairs, bool examines);

  /// Tells each side what it may know of a combat, including any outcomes. Details of enemy units
  /// are included only if `fresh`, since the units may have changed before a second report.
  void report(const v1::Engagement& engagement, bool fresh);

  void end_turn_of(SideIndex side);
  void begin_phase(Moment moment, Conditions conditions, std::int64_t now_ms);
  /// Recomputes every viewer's contacts from scratch.
  void review_everything();

  /// Reports the final state of each changed unit.
  void report_final_states() { owners_.report_final_states(); }
  void report_staffs();
  /// Calls those two, then posts the outbox.
  void post();

 private:
  LastKnownMarks marks_of(Viewer viewer) { return {truth_, viewer, outbox_}; }
  ContactReporter contacts_of(Viewer viewer) { return {truth_, viewer, outbox_}; }

  /// `in_play` is the part of `before` whose steps and losses can be witnessed.
  void disclose(std::span<const UnitBefore> before = {}, std::span<const UnitBefore> in_play = {});
  void tell_of_placing(const UnitBefore& before);
  /// Returns whether a change of conditions may affect sight.
  bool apply(Revision& revision, std::span<const Change> changes);
  /// Both parties to an assault have seen each other's true strength.
  void correct_reports(const v1::Engagement& assault);
  void disclose_to(Viewer viewer, std::span<const UnitBefore> before,
                   std::span<const VisibilityChange> visibility_changes,
                   std::span<const UnitBefore> in_play);
  void check_all_marks();
  /// `changes`, plus their side effects: markers that end, and `stirred` for the spotting dice.
  std::vector<Change> completed(std::span<const Change> changes) const;
  std::vector<Spot> spots_of_contacts(Viewer viewer) const;

  Truth& truth_;
  EventOutbox& outbox_;
  OwnerReporter owners_;
};

}  // namespace vedette
