#pragma once

// A rule set and a scenario, read and found valid. They never change, and games may share them.

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "rules/seat/theatre.hpp"
#include "rules/sight/operational.hpp"

namespace vedette {

/// What a side is shown of an enemy stack that it does not observe (8.5.0).
enum class UnobservedStacks : std::uint8_t { absent, top_counter, blank_counter };

const Vocabulary<UnobservedStacks>& unobserved_stacks_names();

struct Options {
  bool vantage_sees_into_villages = false;
  UnobservedStacks unobserved_stacks = UnobservedStacks::absent;
};

/// One key of a rule file, for people to read.
struct Setting {
  std::string name;
  std::string value;
  bool assumed = false;
};

/// A condition and the values that it can take, its default first.
struct ConditionKind {
  std::string name;
  std::vector<std::string> values;
};

/// What is printed on a counter.
struct UnitCard {
  std::string id;
  std::string name;
  std::string type;
  std::string formation;
  std::uint32_t strength = 0;
  Movement movement;
};

struct RuleSet {
  std::string name;
  std::string title;
  std::vector<Setting> settings;

  Going going;
  std::vector<std::string> hexside_features;
  Vocabulary<Trait> traits;
  Vocabulary<SideTrait> side_traits;
  TraitSet never_on_top;
  std::vector<ConditionKind> conditions;
  OperationalRules sight;

  // What a scenario may leave out.
  Options options;
  std::vector<std::string> phases;
  std::uint32_t turns = 0;
  UnitCard unit;
  /// A unit with no type takes the first of these traits that it has.
  std::vector<std::string> type_from_traits;
};

struct Side {
  std::string id;
  std::string name;
  std::string intelligence;
  SideTraitSet traits;
};

struct Objective {
  std::string name;
  Hex at;
  std::uint32_t points = 0;
};

/// All the conditions, from this turn until the next spell.
struct Spell {
  std::uint32_t from_turn = 1;
  Conditions conditions;
};

/// An `[[expect]]` table: a rule test on the opening position.
struct Expectation {
  /// FILE:LINE:COLUMN.
  std::string where;
  UnitIndex observer = 0;
  UnitIndex target = 0;
  std::optional<bool> observed;
  std::optional<bool> examined;
};

struct Scenario {
  std::string title;
  std::string description;
  RuleSet rules;
  Options options;
  /// The rule set's, with the options applied.
  OperationalRules sight;
  Theatre theatre;
  std::vector<std::string> phases;
  std::uint32_t turns = 0;
  std::optional<std::int64_t> seed;
  /// By ascending turn, starting with turn 1.
  std::vector<Spell> spells;
  std::vector<Side> sides;
  std::vector<Objective> objectives;

  /// These two are by unit.
  std::vector<UnitCard> cards;
  std::vector<Counter> opening;
  std::unordered_map<std::string, UnitIndex> unit_by_id;

  std::vector<Expectation> expectations;

  /// The files that it was read from, of which a stored game keeps its own copy.
  std::string text;
  std::vector<std::string> rule_texts;

  const HexGrid& grid() const { return theatre.map.grid; }
  const Conditions& conditions_in(std::uint32_t turn) const;
  std::optional<SideIndex> find_side(std::string_view id) const;
};

/// Seats are numbered: the sides in order of play, then the referee.
using SeatIndex = std::uint32_t;

inline constexpr std::string_view referee_name = "referee";

inline SeatIndex referee_seat(const Scenario& scenario) {
  return static_cast<SeatIndex>(scenario.sides.size());
}

}  // namespace vedette
