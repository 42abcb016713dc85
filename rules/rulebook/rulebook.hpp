#pragma once

// The data-driven part of a rule set: its rules, markers and actions.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/rulebook/rule_list.hpp"

namespace vedette {

const Vocabulary<Activity>& activity_names();

enum class Expiry : std::uint8_t {
  never,
  /// As its side's next turn begins.
  next_turn,
  /// Once every side has played this turn.
  end_of_turn,
  /// As its side's movement phase ends.
  end_of_movement,
  /// Once every other side has had a phase in which to fire.
  answered,
};

/// How long a marker stays on.
struct Lifetime {
  Marker marker{};
  Expiry expiry = Expiry::never;
  /// The marker is removed when the unit gains any of these.
  MarkerSet ended_by;
  /// The markers that replace it when it expires.
  MarkerSet then;
};

enum class ActionKind : std::uint8_t { mark, smoke, light, search, examine };
enum class Cost : std::uint8_t { nothing, movement, fire };

const Vocabulary<ActionKind>& action_kind_names();
const Vocabulary<Cost>& cost_names();

/// The smoke or light that an action makes.
struct Puffs {
  Length across = 0;
  /// One puff for each `per_strength` of strength. If this is 0, there are `count` puffs.
  std::uint32_t per_strength = 0;
  std::uint32_t count = 1;
  /// For this many turns after it lands, one more appears downwind.
  std::uint32_t drifts = 0;
  /// How many d6 give the wind direction. It blows towards their total on a clock face.
  std::uint32_t wind_dice = 0;
  /// The turn, counting the current one as 1, at whose end the first puff is removed. One more is
  /// removed each turn after that.
  std::uint32_t lasts = 1;
  bool dense = false;
};

/// An action that a rule set lets players order. Each unit may do it once a turn.
struct Action {
  std::string name;
  ActionKind does = ActionKind::mark;
  /// A unit needs one of these traits. Empty if any unit may act.
  TraitSet by;
  Activity during = Activity::move;
  Cost spends = Cost::nothing;
  bool aimed = false;
  /// 0 for any distance.
  Length range = 0;
  /// The terrain that the target must be in. Empty for any terrain.
  TerrainSet terrain;
  Marker used{};
  Marker marks{};
  Puffs puffs;
  /// The rule file's words for players. May be empty.
  std::string text;
};

/// A rule that applies, with its effect.
template <class Kind>
struct Applied {
  const Rule* rule = nullptr;
  const Kind* effect = nullptr;

  explicit operator bool() const { return rule != nullptr; }
  const Kind* operator->() const { return effect; }
};

struct Rulebook {
  RuleList rules;
  Vocabulary<Marker> markers = marker_names();
  std::vector<Lifetime> lifetimes;
  /// The rule file's words for players, where it has any.
  std::map<Marker, std::string> marker_texts;
  /// The markers that a step places, and that last only until the next.
  MarkerSet step_markers;
  std::vector<Action> actions;
  /// The height of one level.
  Length level = whole_length;
  /// Units of a side that are this near to each other are in company. 0 if none ever are.
  Length company_within = 0;
  bool shares_by_formation = false;
  bool faces_travel = false;
  /// Whether any rule changes sight from what the policy alone gives.
  bool shapes_sight = false;

  /// Calls `visit(rule, effect)` for each applicable rule with that kind of effect, in order.
  template <class Kind, class Visit>
  void each(const Situation& situation, Visit visit) const {
    for (const std::uint32_t position : rules.by_effect().of<Kind>()) {
      const Rule& rule = rules[position];
      if (rule.applies_to(situation)) visit(rule, rule.effect_as<Kind>());
    }
  }

  /// The last applicable rule with that kind of effect, since later rules override earlier ones.
  template <class Kind>
  Applied<Kind> last(const Situation& situation) const {
    const auto positions = rules.by_effect().of<Kind>();
    for (std::size_t left = positions.size(); left > 0; --left) {
      const Rule& rule = rules[positions[left - 1]];
      if (rule.applies_to(situation)) return {&rule, &rule.effect_as<Kind>()};
    }
    return {};
  }

  template <class Kind>
  auto sum(const Situation& situation) const {
    decltype(Kind::amount) total = 0;
    each<Kind>(situation,
               [&](const Rule& /*rule*/, const Kind& effect) { total += effect.amount; });
    return total;
  }

  template <class Kind>
  MarkerSet marks(const Situation& situation) const {
    MarkerSet placed;
    each<Kind>(situation,
               [&](const Rule& /*rule*/, const Kind& effect) { placed.add(effect.marker); });
    return placed;
  }

  template <class... Kinds>
  bool has() const {
    return (!rules.by_effect().of<Kinds>().empty() || ...);
  }

  /// Null if there is none.
  const Action* find_action(std::string_view name) const;
  bool has_clouds() const;
  bool rolls_to_spot() const;
  /// Whether changing a unit can trigger further changes, through rules or marker lifetimes.
  bool has_change_side_effects() const;

  /// The markers that the rule file declares: neither the server's, nor those of used actions.
  MarkerSet own_markers() const;
  bool has_lifetime(Expiry expiry) const;
  MarkerSet after_expiry(MarkerSet held, Expiry expiry) const;
  /// `held`, less the markers that have just ended. A marker that was in `before` is ended only by
  /// a newly gained one. A new marker is ended by any held marker in its `ended_by`.
  MarkerSet after_gaining(MarkerSet held, MarkerSet before) const;
  /// The share of a turn that one round of its phases takes.
  Length turn_share(const Board& board, const Conditions& conditions) const;
  /// The conditions that sight uses, in which fog may count as night.
  Conditions for_sight(const Board& board, const Conditions& conditions) const;
};

}  // namespace vedette
