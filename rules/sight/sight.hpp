#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "rules/sight/operational.hpp"

namespace vedette {

/// What one side makes of one enemy unit.
struct Perception {
  bool observed = false;
  bool examined = false;

  friend bool operator==(Perception, Perception) = default;
};

/// Holds the counters, and keeps up to date what each side perceives of each.
///
/// For every unit it counts the enemy stacks that observe it and that may examine it. A change
/// takes back what the hexes concerned had added to those counts, and adds it again afterwards,
/// so its cost depends on the range of sight and not on the size of the game.
class Sight {
 public:
  struct Change {
    UnitIndex unit;
    Counter counter;
  };

  struct Shift {
    SideIndex viewer;
    UnitIndex unit;
  };

  /// `rules` and `map` must outlive it. Enemies never share a hex.
  Sight(const OperationalRules& rules, const HexMap& map, std::vector<SideTraitSet> sides,
        std::vector<Counter> counters, const Conditions& conditions);

  /// Makes room for one more counter, which starts off the board.
  UnitIndex add(SideIndex side);
  void apply(std::span<const Change> changes);
  void set_conditions(const Conditions& conditions);
  /// The perceptions that differ from when this was last called, or from the start.
  std::vector<Shift> take_shifts();

  const std::vector<Counter>& counters() const { return counters_; }
  const Judge& judge() const { return judge_; }
  /// The line to every offset within reach.
  const std::vector<HexLine>& lines() const { return lines_; }

  /// In ascending order.
  std::vector<UnitIndex> units_at(Hex hex) const;
  std::optional<SideIndex> side_at(Hex hex) const;
  Stack stack_at(Hex hex) const;
  bool has_aircraft(SideIndex side) const { return sides_[side].any_of(judge_.rules->air); }

  Perception perception(SideIndex viewer, UnitIndex unit) const;
  /// The unit's stack, as far as the unit can look out from it.
  Stack outlook_of(UnitIndex unit) const;
  /// What one unit makes of another, at any distance.
  Look look(UnitIndex observer, UnitIndex target) const;
  /// The viewer's units that observe this one, in ascending order.
  std::vector<UnitIndex> observers(SideIndex viewer, UnitIndex target) const;
  /// Whether an enemy standing quietly there would be observed. Only the viewer's units count.
  bool could_observe(SideIndex viewer, Hex hex) const;

 private:
  static constexpr UnitIndex nobody = ~UnitIndex{0};

  struct Tally {
    std::int16_t observers = 0;
    std::int16_t examiners = 0;
    Perception reported;
    bool listed = false;

    Perception perception() const { return {observers > 0, examiners > 0}; }
  };

  UnitIndex first_at(Hex hex) const;
  void link(UnitIndex unit);
  void count_everything();
  void count_around(Hex hex, int sign);
  void count_pairs(Hex hex, std::size_t line_count, int sign);
  void count_look(const Stack& observer, const HexLine& line, const Stack& target, int sign);
  void count_air(const Stack& stack, int sign);
  void count(SideIndex viewer, UnitIndex unit, Perception perception, int sign);
  /// For writing: it lists the tally for `take_shifts`.
  Tally& tally(SideIndex viewer, UnitIndex unit);

  Judge judge_;
  std::vector<HexLine> lines_;
  std::vector<SideTraitSet> sides_;
  std::vector<Counter> counters_;
  /// The occupancy grid: each cell starts a list of its units, which `next_in_hex_` continues.
  std::vector<UnitIndex> first_in_cell_;
  std::vector<UnitIndex> next_in_hex_;
  /// By unit, then viewer.
  std::vector<Tally> tallies_;
  std::vector<Shift> recounted_;
};

}  // namespace vedette
