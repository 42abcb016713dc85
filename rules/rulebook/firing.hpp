#pragma once

// What a rule set's rows say of one unit's shot. Play and forecasts both go by these.

#include "rules/rulebook/rulebook.hpp"

namespace vedette {

/// A roll that a unit must pass in order to fire directly.
struct CohesionRoll {
  const Rule* rule = nullptr;
  std::uint32_t sides = 0;
  /// The highest face that passes.
  int level = 0;
};

std::optional<CohesionRoll> cohesion_roll_in(const Rulebook& book, const Situation& situation);

/// Whether the unit was let fire before measuring, and the target is beyond `range` or its reach.
bool falls_short(const Rulebook& book, const Situation& situation, Length range);

/// The `fire_share` of several firers, weighted by their strengths.
struct MeanShare {
  void add(const Rulebook& book, const Situation& situation, std::uint32_t strength);
  void add(MeanShare others);
  Length value() const { return weighted / std::max<Length>(weight, 1); }

  friend auto operator<=>(MeanShare, MeanShare) = default;

  Length weighted = 0;
  Length weight = 0;
};

}  // namespace vedette
