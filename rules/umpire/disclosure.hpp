#pragma once

// The one way from the truth to what a seat is told. Resolution changes the truth through this
// class alone, so no change can go unreported, and nothing else writes to a seat.

#include <span>
#include <vector>

#include "rules/umpire/dispatch.hpp"
#include "rules/umpire/lookout.hpp"
#include "rules/umpire/truth.hpp"

namespace vedette {

/// What each seat knows at the start, by seat.
std::vector<Knowledge> opening_knowledge(const Truth& truth);

/// Lives for one order.
class Disclosure {
 public:
  Disclosure(Truth& truth, std::vector<Knowledge>& seats);

  const Truth& truth() const { return truth_; }

  /// Makes the changes, to units of one side, all at once. Any that move must take the same step.
  void change(std::span<const Sight::Change> changes);
  /// The movers run into the stack at `blocked`.
  void halt(std::span<const UnitIndex> movers, Hex blocked);
  void end_turn_of(SideIndex side);
  void begin_phase(Moment moment);
  void end_game(v1::Result result);
  /// Looks at every hex afresh, in case the rules were corrected while the game was stored.
  void review_everything();

  /// Adds the final state of each changed unit, and gives up the dispatches, by seat.
  std::vector<Dispatch> finish();

 private:
  /// A changed unit as it stood, and what each side made of it.
  struct Before {
    UnitIndex unit;
    Counter counter;
    std::vector<bool> shown;
    std::vector<bool> observed;
  };

  SideIndex side_count() const { return referee_seat(truth_.scenario()); }
  Lookout lookout(SideIndex viewer) { return {truth_, viewer, dispatches_[viewer]}; }

  Before note(UnitIndex unit) const;
  void disclose(std::span<const Before> before);
  void tell_owner_of(const Before& before);
  Witnessed witnessed_by(SideIndex viewer, std::span<const Before> before) const;
  void tell_side_and_referee(SideIndex side, const v1::Event& event);
  void tell_everyone(const v1::Event& event);

  Truth& truth_;
  std::vector<Dispatch> dispatches_;
  std::vector<UnitIndex> changed_units_;
};

}  // namespace vedette
