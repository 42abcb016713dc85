#pragma once

#include <string>

#include "rules/scenario/scenario.hpp"
#include "rules/sight/sight.hpp"

namespace vedette {

/// Hidden spotting rolls and false reports. Each result goes into a group's memory, and is not
/// rolled again while it is there.
class SpottingDice {
 public:
  /// The references must outlive this object.
  SpottingDice(const Scenario& scenario, const Roster& roster, const Conditions& conditions,
               const std::string& secret, std::uint32_t rewinds, std::uint32_t turn, Sight& sight)
      : scenario_(scenario),
        book_(scenario.book()),
        roster_(roster),
        conditions_(conditions),
        secret_(secret),
        rewinds_(rewinds),
        turn_(turn),
        sight_(sight) {}

  /// Makes the rolls that the affected targets call for. Returns whether any memory has changed.
  bool update_memories();

 private:
  /// Nothing is rolled then, but a unit that leaves the board is still forgotten.
  bool is_deploying() const { return turn_ == 0; }
  const Counter& counter(UnitIndex unit) const { return sight_.counters()[unit]; }
  std::string dice_name(UnitIndex unit) const {
    return scenario_.dice_name(roster_.cards[unit].id, counter(unit).side);
  }
  const std::string& side_of(UnitIndex unit) const {
    return scenario_.sides[counter(unit).side].id;
  }

  Memory updated(Memory memory, GroupIndex group, UnitIndex target,
                 std::span<const KeptPair> attempts) const;
  bool succeeds(const KeptPair& pair, UnitIndex target) const;
  int rating_die_for(UnitIndex observer, const Situation& situation) const;
  int scouts_with(UnitIndex unit) const;
  int scouting_of(UnitIndex observer, UnitIndex target, const Situation& situation) const;
  /// The group's pairs in which the target is observed.
  std::vector<KeptPair> observing(GroupIndex group, UnitIndex target) const;
  void update_report(Memory& memory, GroupIndex group, UnitIndex target) const;
  std::optional<Point> draw_displacement(GroupIndex group, UnitIndex target) const;
  int roll(const std::string& purpose, std::uint32_t sides) const;

  const Scenario& scenario_;
  const Rulebook& book_;
  const Roster& roster_;
  const Conditions& conditions_;
  const std::string& secret_;
  std::uint32_t rewinds_;
  std::uint32_t turn_;
  Sight& sight_;
  /// By side: the die that it rolls once for the whole game, or 0 until it is needed.
  mutable std::vector<int> rating_dice_;
};

}  // namespace vedette
