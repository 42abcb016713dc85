#pragma once

// The enemy that an attack would fall on, as far as the seat knows it.

#include "rules/seat/forecast/odds.hpp"
#include "rules/seat/queries/surveyor.hpp"

namespace vedette {

struct KnownTarget {
  KnownTarget(const SeatContext& context, const ForecastRules& rules, const PlannedAttack& attack);

  /// Whether the seat can read every counter that it knows to be there.
  bool is_read() const;
  /// Whether the seat cannot tell if the row applies to an attacker in that situation.
  bool leaves_in_doubt(const Rule& rule, Situation situation) const;

  /// Null if the seat knows of nobody there.
  const KnownContact* contact;
  /// At least one, which may be imagined.
  std::vector<Counter> units;
  /// The one that the rows take as the target, and how it stands to its observers.
  Quarry top;
  /// Of the counters that can be read, or else as it is reported.
  std::uint64_t strength = 0;
};

}  // namespace vedette
