#pragma once

// The part of a rule set that is all data: its rows, its markers and its actions.

#include <optional>
#include <string>
#include <vector>

#include "rules/rulebook/rule.hpp"

namespace vedette {

const Vocabulary<Activity>& activity_names();

enum class Expiry : std::uint8_t {
  never,
  /// As its side's next turn begins.
  next_turn,
  /// Once every side has played this turn.
  end_of_turn,
};

/// How long a marker stays on.
struct Lifetime {
  Marker marker{};
  Expiry expiry = Expiry::never;
  /// It comes off as the unit gets any of these.
  MarkerSet ended_by;
  /// What takes its place when it expires.
  MarkerSet then;
};

enum class ActionKind : std::uint8_t { mark, smoke, light, search, examine };
enum class Cost : std::uint8_t { nothing, movement, fire };

const Vocabulary<ActionKind>& action_kind_names();
const Vocabulary<Cost>& cost_names();

/// The smoke or light that an action makes.
struct Puffs {
  Length across = 0;
  /// There is one for each this much strength, or else there are `count`.
  std::uint32_t per_strength = 0;
  std::uint32_t count = 1;
  /// For this many turns after it lands, one more appears downwind.
  std::uint32_t drifts = 0;
  /// The wind blows towards the hour that these show on a clock face.
  std::uint32_t wind_dice = 0;
  /// The first goes at the end of this turn, counting its own as 1, and then one goes each turn.
  std::uint32_t lasts = 1;
};

/// Something that a player can order. Each unit may do it once in a turn.
struct Action {
  std::string name;
  ActionKind does = ActionKind::mark;
  /// Empty if any unit may.
  TraitSet by;
  Activity during = Activity::move;
  Cost spends = Cost::nothing;
  bool aimed = false;
  /// 0 for any distance.
  Length range = 0;
  /// What its target must be in. Empty for anything.
  TerrainSet terrain;
  Marker used{};
  Marker marks{};
  Puffs puffs;
};

/// A row that applies, with its effect.
template <class Kind>
struct Applied {
  const Rule* rule = nullptr;
  const Kind* effect = nullptr;

  explicit operator bool() const { return rule != nullptr; }
  const Kind* operator->() const { return effect; }
};

struct Rulebook {
  std::vector<Rule> rules;
  Vocabulary<Marker> markers = marker_names();
  std::vector<Lifetime> lifetimes;
  std::vector<Action> actions;
  /// The height of one level.
  Length level = whole_length;
  bool shares_by_formation = false;
  bool faces_travel = false;
  /// Whether sight is more than its policy alone makes it.
  bool shapes_sight = false;

  /// Calls `visit(rule, effect)` for each row of that kind that applies, in order.
  template <class Kind, class Visit>
  void each(const Situation& situation, Visit visit) const {
    for (const Rule& rule : rules) {
      const Kind* effect = std::get_if<Kind>(&rule.effect);
      if (effect != nullptr && rule.applies_to(situation)) visit(rule, *effect);
    }
  }

  /// A later row overrules an earlier one of its kind.
  template <class Kind>
  Applied<Kind> last(const Situation& situation) const {
    const auto found = std::find_if(rules.rbegin(), rules.rend(), [&](const Rule& rule) {
      return std::holds_alternative<Kind>(rule.effect) && rule.applies_to(situation);
    });
    if (found == rules.rend()) return {};
    return {&*found, std::get_if<Kind>(&found->effect)};
  }

  template <class Kind>
  auto sum(const Situation& situation) const {
    decltype(Kind::amount) total = 0;
    each<Kind>(situation, [&](const Rule& /*row*/, const Kind& effect) { total += effect.amount; });
    return total;
  }

  template <class Kind>
  MarkerSet marks(const Situation& situation) const {
    MarkerSet placed;
    each<Kind>(situation,
               [&](const Rule& /*row*/, const Kind& effect) { placed.add(effect.marker); });
    return placed;
  }

  template <class... Kinds>
  bool has() const {
    return std::ranges::any_of(rules, [](const Rule& rule) {
      return (std::holds_alternative<Kinds>(rule.effect) || ...);
    });
  }

  /// Null if there is none.
  const Action* find_action(std::string_view name) const;
  bool has_clouds() const;
  bool rolls_to_spot() const;
  /// Whether a change to a unit can bring others with it.
  bool follows_changes() const;

  MarkerSet after_expiry(MarkerSet held, Expiry expiry) const;
  /// Without those that are ended by a marker that is new since `before`, or that are new
  /// themselves and meet one that ends them.
  MarkerSet after_gaining(MarkerSet held, MarkerSet before) const;
  /// As the rules of sight have them, for which fog may count as night.
  Conditions for_sight(const Board& board, const Conditions& conditions) const;
};

}  // namespace vedette
