#pragma once

// What a stride costs a unit, in movement and in markers. Play and forecasts both go by this.

#include "rules/scenario/public/public_rules.hpp"

namespace vedette {

/// What the rows may ask of a mover, beyond its counter.
struct MoverFacts {
  const PublicRules& public_rules;
  const Conditions& conditions;
  SideTraitSet side;
  /// As printed on the unit.
  Movement movement;

  Situation situation_of(const Counter& counter) const;
  /// Its movement for a whole phase, which a row may shorten.
  Movement allowance_of(const Counter& counter) const;
};

/// It leaves the counter where it is. Markers that the new ones end are for `after_gaining`.
void pay_for_stride(const MoverFacts& mover, const Stride& stride, Counter& counter);

}  // namespace vedette
