#pragma once

#include <map>
#include <memory>
#include <set>
#include <span>
#include <utility>
#include <vector>

#include "rules/sight/sight.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette {

/// A place in the sequence of play.
struct Moment {
  static constexpr SideIndex every_side = ~SideIndex{0};

  /// Deployment is turn 0.
  std::uint32_t turn = 1;
  SideIndex side = 0;
  std::uint32_t phase = 0;

  bool is_played_by(SideIndex player) const { return side == every_side || side == player; }
  friend bool operator==(Moment, Moment) = default;
};

/// Pairs of units that ran into each other and have not parted, each pair both ways round.
using Touches = std::set<std::pair<UnitIndex, UnitIndex>>;

enum class Ruling : std::uint8_t { none, reveal, hide };

/// The board as it really stands.
class Truth {
 public:
  struct Position {
    /// Shared until the referee changes a card.
    std::shared_ptr<const Roster> roster;
    std::vector<Counter> counters;
    Moment moment;
    Conditions conditions;
  };

  /// The opening position. Without a secret, the dice place units as the scenario's seed, or 0,
  /// would have them.
  explicit Truth(const std::shared_ptr<const Scenario>& scenario, const std::string& secret = {});
  Truth(std::shared_ptr<const Scenario> scenario, Position position);

  const Scenario& scenario() const { return *scenario_; }
  const Board& board() const { return scenario_->board(); }
  const Sight& sight() const { return sight_; }
  const Roster& roster() const { return *roster_; }
  const UnitCard& card(UnitIndex unit) const { return roster_->cards[unit]; }
  const Counter& counter(UnitIndex unit) const { return sight_.counters()[unit]; }
  UnitIndex unit_count() const { return static_cast<UnitIndex>(sight_.counters().size()); }
  /// For units in one place: as large as any of them.
  Stand stand_of(std::span<const UnitIndex> units) const;
  /// Nothing unless it is still in the game.
  std::optional<UnitIndex> find_unit(const std::string& id) const;
  Moment moment() const { return moment_; }
  const Conditions& conditions() const { return conditions_; }
  const Touches& touches() const { return touches_; }
  bool is_touching(UnitIndex unit, SideIndex side) const;

  /// What the rules of sight give, unless it is overruled.
  Perception perception(SideIndex viewer, UnitIndex unit) const;
  /// Whether it is kept from the viewer whatever the rules say: by the referee, or until
  /// deployment is over.
  bool is_veiled(SideIndex viewer, UnitIndex unit) const;
  /// The owner picks the top of a stack, but a headquarters stays below the rest (8.5.0).
  bool is_above(UnitIndex unit, UnitIndex other) const;
  /// The two must be on the board, and of different sides.
  Explanation explain(UnitIndex observer, UnitIndex target) const {
    return sight_.explain(observer, target, scenario_->theatre.going.terrain, conditions_);
  }

  void apply(std::span<const Change> changes);
  /// The new unit starts outside the game.
  UnitIndex enlist(SideIndex side, UnitCard card);
  void reprint(UnitIndex unit, UnitCard card);
  void touch(UnitIndex first, UnitIndex second);
  void part_all_but_neighbours();
  void rule(SideIndex viewer, UnitIndex unit, Ruling ruling);
  void set_moment(Moment moment) { moment_ = moment; }
  /// Whether that makes any difference to sight.
  bool set_conditions(Conditions conditions);

  /// The units that some side may make something new of, since this was last called.
  std::vector<Shift> take_shifts();
  /// Whether the touches have changed since this was last called.
  bool take_touches_changed() { return std::exchange(touches_changed_, false); }

 private:
  Ruling ruling_on(SideIndex viewer, UnitIndex unit) const;
  void part(UnitIndex unit);
  void note_touch(UnitIndex first, UnitIndex second);

  std::shared_ptr<const Scenario> scenario_;
  std::shared_ptr<const Roster> roster_;
  Moment moment_;
  Conditions conditions_;
  Sight sight_;
  Touches touches_;
  std::map<std::pair<SideIndex, UnitIndex>, Ruling> rulings_;
  /// Those that are not the rules of sight's own.
  std::vector<Shift> other_shifts_;
  bool touches_changed_ = false;
};

}  // namespace vedette
