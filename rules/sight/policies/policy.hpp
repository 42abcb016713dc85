#pragma once

#include <variant>

#include "rules/sight/policies/graded.hpp"
#include "rules/sight/policies/operational.hpp"
#include "rules/sight/policies/tactical.hpp"

namespace vedette {

/// The policy that only draws lines, on either kind of board, and leaves all the rest to rows.
struct LineRules {
  /// On a table: the areas that models stand on top of, and that hide what is behind them.
  TerrainSet raised;
  /// It blocks a line through it, but not into it or out of it.
  TerrainSet blocking;
  /// Where units like to stand.
  TerrainSet cover;
  /// The areas and the units that have dead ground behind them.
  TerrainSet screens;
  TraitSet screening_troops;
};

/// A rule file picks one, and gives its numbers. The graded policy is for tables.
using SightRules = std::variant<OperationalRules, TacticalRules, GradedRules, LineRules>;

/// One visitor from a lambda for each alternative.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace vedette
