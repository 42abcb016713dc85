#pragma once

#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "rules/scenario/public/stride_effects.hpp"
#include "rules/scenario/scenario.hpp"
#include "rules/sight/sight.hpp"
#include "rules/umpire/state/observations.hpp"
#include "rules/umpire/state/touches.hpp"

namespace vedette {

/// A point in the sequence of play.
struct Moment {
  static constexpr SideIndex every_side = ~SideIndex{0};

  /// Deployment is turn 0.
  std::uint32_t turn = 1;
  SideIndex side = 0;
  std::uint32_t phase = 0;
  /// Where moves are shortened, a turn has several rounds of its phases. These are the share of a
  /// turn that this round takes, and the share that was played before it.
  Length share = whole_length;
  Length elapsed = 0;

  bool begins_a_round() const { return phase == 0 && (side == 0 || side == every_side); }
  bool is_played_by(SideIndex player) const { return side == every_side || side == player; }
  friend bool operator==(Moment, Moment) = default;
};

enum class Ruling : std::uint8_t { none, reveal, hide };

/// A cloud, which is on the table from its first turn to its last.
struct Plume {
  Cloud cloud;
  std::uint32_t first_turn = 0;
  std::uint32_t last_turn = 0;
  /// The id of the unit that made it.
  std::string maker;
};

/// A group's memory of a unit.
struct Note {
  Group group;
  UnitIndex unit;
  Memory memory;
};

/// What has happened to the memories and the plumes.
struct NoteChanges {
  std::vector<Memories::Splice> memories;
  bool has_spent_plumes = false;
  std::vector<Plume> new_plumes;

  bool empty() const { return memories.empty() && !has_spent_plumes && new_plumes.empty(); }
};

/// The true state of the board, with nothing hidden. It keeps sight up to date with every change.
class Truth {
 public:
  struct Position {
    /// Shared until a card is changed.
    std::shared_ptr<const Roster> roster;
    std::vector<Counter> counters;
    Moment moment;
    Conditions conditions;
    std::string secret;
    std::uint32_t rewinds = 0;
    std::vector<Plume> plumes;
    /// Empty for the opening position, whose first spotting rolls have not been made yet.
    std::optional<std::vector<Note>> notes;
    /// The names of the seats that have handed over.
    std::vector<std::string> retired;
  };

  /// The opening position. Without a secret, random placement uses the scenario's seed, or 0.
  explicit Truth(const std::shared_ptr<const Scenario>& scenario, const std::string& secret = {});
  Truth(std::shared_ptr<const Scenario> scenario, Position position);

  const Scenario& scenario() const { return *scenario_; }
  const Board& board() const { return scenario_->board(); }
  /// It knows nothing of the referee's rulings; `observations` adds those.
  const Sight& sight() const { return sight_; }
  const std::vector<Viewer>& viewers() const { return viewers_; }
  /// The viewer that is told what the unit sees.
  Viewer viewer_of(UnitIndex unit) const {
    return sight_.groups().viewer_of(sight_.groups().of(unit));
  }
  /// The seat that gives it orders, or for a patrol gets its reports.
  SeatIndex commander_of(UnitIndex unit) const;
  /// Whether the seat is told of the unit as one of its own, or would be but for its being a
  /// patrol.
  bool is_in_command_of(SeatIndex seat, UnitIndex unit) const {
    return scenario_->has_couriers() ? commander_of(unit) == seat
                                     : counter(unit).side == scenario_->side_of(seat);
  }
  bool are_in_one_command(UnitIndex first, UnitIndex second) const {
    return counter(first).side == counter(second).side &&
           (!scenario_->has_couriers() || commander_of(first) == commander_of(second));
  }
  const std::vector<std::string>& retired() const { return retired_; }
  bool is_patrol(UnitIndex unit) const { return !card(unit).patrol.empty(); }
  const Roster& roster() const { return *roster_; }
  const UnitCard& card(UnitIndex unit) const { return roster_->cards[unit]; }
  std::string dice_name(UnitIndex unit) const {
    return scenario_->dice_name(card(unit).id, counter(unit).side);
  }
  const Counter& counter(UnitIndex unit) const { return sight_.counters()[unit]; }
  UnitIndex unit_count() const { return static_cast<UnitIndex>(sight_.counters().size()); }
  /// The unit's movement allowance for a phase, after any rule that reduces it.
  Movement allowance_of(UnitIndex unit) const {
    return mover_facts(unit).allowance_of(counter(unit));
  }
  MoverFacts mover_facts(UnitIndex unit) const;
  /// For units in one place: a stand large enough for any of them.
  Stand stand_of(std::span<const UnitIndex> units) const;
  /// Nothing unless it is still in the game.
  std::optional<UnitIndex> find_unit(const std::string& id) const;
  /// What the truth calls one of that player's units. See unit_ids.hpp.
  std::string true_id(SeatIndex seat, const std::string& own_id) const;
  Moment moment() const { return moment_; }
  const Conditions& conditions() const { return conditions_; }
  const Touches& touches() const { return touches_; }
  bool is_touching(UnitIndex unit, Viewer viewer) const;
  /// Whether any unit has standing orders for opportunity fire.
  bool has_opportunity_fire() const { return opportunists_ > 0; }
  const std::vector<Plume>& plumes() const { return plumes_; }
  /// A situation to test rules against. It holds references into this object.
  Situation situation() const { return {board(), conditions_}; }
  Situation situation(UnitIndex unit, std::optional<UnitIndex> target = {}) const;

  /// Who sees whom. The result holds a reference to this object.
  Observations observations() const { return Observations(*this); }
  /// The referee's, or `reveal` while its owner shows the unit.
  Ruling ruling_on(Viewer viewer, UnitIndex unit) const {
    return rulings_.empty() && counter(unit).shown_to == 0 ? Ruling::none
                                                           : find_ruling(viewer, unit);
  }
  /// The owner picks the top of a stack, but a headquarters stays below the rest (8.5.0).
  bool is_above(UnitIndex unit, UnitIndex other) const;

  void apply(std::span<const Change> changes);
  /// The new unit starts outside the game. Call these two within `at_one_instant`, or just before.
  UnitIndex enlist(SideIndex side, UnitCard card);
  void replace_card(UnitIndex unit, UnitCard card);
  /// Each of the seat's units passes to its heir when its card is next replaced.
  void retire(SeatIndex seat) { retired_.push_back(scenario_->seat(seat).name); }
  void touch(UnitIndex first, UnitIndex second);
  void end_nonadjacent_touches();
  void rule(SideIndex side, UnitIndex unit, Ruling ruling);
  /// Calls `make_changes`, and only then lets anyone look, so that no dice see a state between.
  template <class MakeChanges>
  void at_one_instant(MakeChanges make_changes) {
    is_between_instants_ = true;
    make_changes();
    is_between_instants_ = false;
    unshared_roster_.reset();
    settle();
  }
  /// The side, or only the group of its unit `witness`, has seen the target's true strength.
  void learn_strength(SideIndex side, std::optional<UnitIndex> witness, UnitIndex target);

  void add_plumes(std::span<const Plume> plumes);
  /// The observer's group spots the target or, if `examines`, examines it.
  void discover(UnitIndex observer, UnitIndex target, bool examines);
  /// Returns whether the change may affect sight.
  bool set_turn_and_conditions(Moment moment, Conditions conditions);

  /// The units whose visibility to some viewer may have changed since the last call.
  std::vector<VisibilityChange> take_visibility_changes();
  /// Those since the last call.
  NoteChanges take_note_changes();
  /// Whether the clouds on the table, or with a viewer those that it sees, may have changed since
  /// this was last called. True at first.
  bool take_cloud_news() { return std::exchange(has_cloud_news_, false); }
  bool take_cloud_news(Viewer viewer) { return sight_.take_cloud_news(viewer); }
  /// Whether the touches have changed since this was last called.
  bool take_touches_changed() { return touches_.take_changed(); }

 private:
  Ruling find_ruling(Viewer viewer, UnitIndex unit) const;
  void settle();
  void recall();
  void count_attempts_as_made();
  void lay_clouds();
  void part(UnitIndex unit);
  void note_touch(UnitIndex first, UnitIndex second);

  std::shared_ptr<const Scenario> scenario_;
  std::shared_ptr<const Roster> roster_;
  /// The same roster, while cards are being changed, so that one instant makes only one copy.
  std::shared_ptr<Roster> unshared_roster_;
  Moment moment_;
  Conditions conditions_;
  std::string secret_;
  std::uint32_t rewinds_;
  std::vector<Viewer> viewers_;
  std::vector<std::string> retired_;
  Sight sight_;
  std::vector<Plume> plumes_;
  Touches touches_;
  std::map<std::pair<SideIndex, UnitIndex>, Ruling> rulings_;
  /// Changes that come from rulings and touches, not from the sight rules.
  std::vector<VisibilityChange> other_visibility_changes_;
  std::ptrdiff_t opportunists_;
  /// Only its plumes are filled in, since `sight_` has the memories.
  NoteChanges note_changes_;
  bool has_cloud_news_ = true;
  bool is_between_instants_ = false;
};

}  // namespace vedette
