#pragma once

// A parsed and validated rule set and scenario. They are immutable, so games can share them.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "rules/rulebook/combat_table.hpp"
#include "rules/scenario/public/face.hpp"
#include "rules/scenario/public/public_rules.hpp"
#include "rules/sight/groups.hpp"
#include "rules/sight/policies/policy.hpp"

namespace vedette {

/// What a side is shown of an enemy stack that it does not observe (8.5.0).
enum class UnobservedStacks : std::uint8_t { absent, top_counter, blank_counter };

const Vocabulary<UnobservedStacks>& unobserved_stacks_names();

struct Options {
  // For the operational policy.
  bool vantage_sees_into_villages = false;
  // For the tactical policy.
  std::uint32_t day_range = 0;
  std::uint32_t night_range = 0;
  std::uint32_t limited_range = 0;
  bool height_extends_range = false;
  // For every policy.
  UnobservedStacks unobserved_stacks = UnobservedStacks::absent;
  /// 0 for no limit.
  std::uint32_t stacking_limit = 0;
  bool mandatory_combat = false;
  bool referee_combat = false;
  bool has_zones_of_control = false;
  /// How they would work, even if they are off.
  ZonesOfControl zones_of_control;
};

/// One key of a rule file, for display.
struct Setting {
  std::string name;
  std::string value;
  bool assumed = false;
};

/// What is printed on a counter.
struct UnitCard {
  std::string id;
  std::string name;
  std::string type;
  std::string formation;
  Movement movement;
  Length fire_range = 0;
  Length barrage_range = 0;
  /// The id of its zone. Empty if it has none.
  std::string zone;
  /// Its patrol waypoints, if no player commands it.
  std::vector<Spot> patrol;
  std::vector<Face> faces;
  /// The index of the one that is up.
  std::uint32_t face = 0;
  /// Free text, which no rule reads.
  std::vector<std::string> private_markers;
  std::vector<std::string> shown_markers;

  friend bool operator==(const UnitCard&, const UnitCard&) = default;
};

/// The cards of a game's units, by unit index.
struct Roster {
  std::vector<UnitCard> cards;
  std::unordered_map<std::string, UnitIndex> by_id;
  /// An upper bound on every card's `fire_range`.
  Length fire_reach = 0;

  /// Replaces the unit's card, or adds it if `unit` is the next index.
  void put(UnitIndex unit, UnitCard card);
};

/// A range that follows from a unit's traits.
struct RangeByTrait {
  Length ordinary = 0;
  std::vector<std::pair<Trait, Length>> by_trait;

  /// The longest that any of the traits gives, or else the ordinary one.
  Length range_for(TraitSet traits) const;
};

/// The values for a unit that does not give its own.
struct UnitDefaults {
  std::string type;
  /// A unit with no type takes the first of these traits that it has.
  std::vector<std::string> type_from_traits;
  std::uint32_t strength = 0;
  Movement movement;
  RangeByTrait fire_range;
  RangeByTrait barrage_range;
  Figure figure;
};

/// The extra settings of a rule set for a table.
struct TableRules {
  /// The unit of the lengths that its file gives as plain numbers.
  LengthUnit measure = LengthUnit::inch;
  TableTolerances gauge;
  Length objective_radius = 0;
  /// The default height of an area, by terrain.
  std::map<Terrain, Length> heights;
};

/// On a table, lengths have been converted to the unit of the scenario that uses the rule set.
struct RuleSet {
  std::string name;
  std::vector<std::string> add_ons;
  std::string title;
  std::vector<Setting> settings;
  /// All its files and add-ons merged into one, without comments or tests.
  std::string file;

  /// Nothing if it is played on hexes.
  std::optional<TableRules> table;
  MovementCosts movement_costs;
  std::vector<std::string> hexside_features;
  Vocabulary<Trait> traits;
  Vocabulary<SideTrait> side_traits;
  TraitSet never_on_top;
  std::vector<ConditionKind> conditions;
  SightRules sight;
  /// The conditions that count as night. Empty if it has no night.
  Conditions night;
  Rulebook book;
  CombatRules combat;
  /// The phases from which a sequence of play can be made.
  std::vector<Phase> phase_kinds;

  // Defaults for what a scenario leaves out.
  Options options;
  std::vector<Phase> phases;
  std::uint32_t turns = 0;
  UnitDefaults unit;

  std::string type_for(TraitSet unit_traits) const;
  /// Adds the trait that the type names, so that a gun by type can fire. A unit that already has a
  /// trait of `type_from_traits` keeps just its own.
  TraitSet with_type(TraitSet unit_traits, std::string_view type) const;
  /// The rule set's name, then the names of its add-ons.
  std::vector<std::string> names() const;
};

/// Seats are numbered: the sides in order of play, the referee, then the commanders.
using SeatIndex = std::uint32_t;

struct Side {
  std::string id;
  std::string name;
  std::string intelligence;
  SideTraitSet traits;
  /// 0 for never.
  std::uint32_t breaks_at = 0;
  /// The side's own seat comes first.
  std::vector<SeatIndex> seats;
};

/// What a `[[commander]]` table says, beside its formations.
struct Commander {
  std::string name;
  /// For that seat alone.
  std::string intelligence;
  /// Unit ids, in order of succession.
  std::vector<std::string> headquarters;
};

struct Objective {
  std::string name;
  Spot at;
  std::uint32_t points = 0;
  /// A unit within this distance holds the objective.
  Length radius = 0;
};

/// An `[[expect]]` table: a rule test on the opening position.
struct Expectation {
  /// FILE:LINE:COLUMN.
  std::string where;
  UnitIndex observer = 0;
  UnitIndex target = 0;
  std::optional<bool> observed;
  std::optional<bool> examined;
  std::optional<Grade> grade;
  std::optional<bool> located;
  /// The spotting roll needed. 0 for no roll.
  std::optional<int> needs;
};

struct Hazard {
  SideIndex side = 0;
  std::string name;
  /// Nothing for a stock, which the side's players lay.
  std::optional<Spot> at;
  Length radius = 0;
  bool alarm = false;
  std::uint32_t stock = 0;
};

/// A PNG or a JPEG that the scenario names: upright, and without metadata.
struct PictureFile {
  std::string name;
  /// From `picture_id_of`: a hash of its bytes.
  std::string id;
  std::string media_type;
  std::uint32_t width = 0;
  std::uint32_t height = 0;
  /// Empty where a stored game keeps them beside its scenario.
  std::string bytes;
};

std::string picture_id_of(std::string_view bytes);

/// A picture of the printed map.
struct Picture {
  /// A map with a longer side than this is sent in tiles of the other size.
  static constexpr std::uint32_t longest_whole_side = 4096;
  static constexpr std::uint32_t tile_side = 1024;

  std::string id;
  /// Its position and size, as fractions of the board's bounding box.
  double left = 0;
  double top = 0;
  double width = 1;
  double height = 1;
};

struct Scenario {
  std::string title;
  std::string description;
  RuleSet rules;
  Options options;
  /// The rule set's sight rules, with the options applied.
  SightRules sight;
  /// Nothing on a hex map.
  std::optional<Scale> scale;
  PublicRules public_rules;
  std::optional<Picture> picture;
  /// The map's and the counters', in order of id.
  std::vector<PictureFile> pictures;
  /// For both of these, 0 means none.
  std::uint32_t clock_seconds = 0;
  std::uint32_t losses_per_point = 0;
  std::optional<std::int64_t> seed;
  /// The starting value of every condition.
  Conditions conditions;
  /// Scheduled changes of conditions, by turn.
  std::map<std::uint32_t, Conditions> schedule;
  /// The conditions that are rolled each turn, with a value for each face of the die.
  std::vector<ConditionKind> condition_dice;
  std::vector<Side> sides;
  /// By the seat's name.
  std::map<std::string, Commander> commanders;
  std::vector<Objective> objectives;
  std::vector<Hazard> hazards;

  Roster roster;
  /// The starting counters, by unit index.
  std::vector<Counter> opening;
  /// The units that are placed at random within their zones.
  std::vector<UnitIndex> unplaced;

  std::vector<Expectation> expectations;

  /// The source files, of which a stored game keeps its own copy. The rosters are packed into
  /// `text`, and the pictures are not.
  std::string text;
  std::vector<std::string> rule_texts;

  const Board& board() const { return public_rules.board; }
  const Rulebook& book() const { return public_rules.book; }
  const Seat& seat(SeatIndex index) const { return public_rules.seats.at(index); }
  SeatIndex seat_count() const { return static_cast<SeatIndex>(public_rules.seats.size()); }
  std::optional<SideIndex> find_side(std::string_view id) const;
  std::optional<SeatIndex> find_seat(std::string_view name) const;
  /// Null if there is none.
  const PictureFile* find_picture(const std::string& id) const;
  bool are_friends(SideIndex first, SideIndex second) const;
  /// `index` must be a player's seat.
  SideIndex side_of(SeatIndex index) const {
    return index < sides.size() ? index : find_side(seat(index).side).value();
  }
  bool has_couriers() const { return public_rules.couriers.has_value(); }
  /// Whether each of a side's seats has its own contacts.
  bool sees_by_seat() const { return book().shares_by_formation || has_couriers(); }
  Viewer viewer_at(SeatIndex index) const { return sees_by_seat() ? index : side_of(index); }
  /// See `PublicRules::command_of`.
  const std::string& command_at(SeatIndex index) const {
    return public_rules.command_of(seat(index));
  }
  SeatIndex index_of(const Seat& seat) const {
    return static_cast<SeatIndex>(&seat - public_rules.seats.data());
  }
  /// The viewer that is told what the formation sees, once these seats have handed over.
  Viewer viewer_of(SideIndex side, const std::string& formation,
                   std::span<const std::string> retired) const;
  /// The units that share their sight with one of that formation, unless it is a patrol.
  Group group_of(SideIndex side, const std::string& formation,
                 std::span<const std::string> retired) const;
  std::vector<Viewer> viewers() const;
  /// What a unit's dice are derived from. It must not depend on whether another has the same id.
  std::string dice_name(const std::string& unit_id, SideIndex side) const;
};

inline SeatIndex referee_seat(const Scenario& scenario) {
  return static_cast<SeatIndex>(scenario.sides.size());
}

}  // namespace vedette
