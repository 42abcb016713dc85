#pragma once

// The chance of each result, over the dice of a combat and its firers' rolls to fire.

#include <map>
#include <optional>
#include <span>

#include "rules/rulebook/combat_table.hpp"
#include "rules/rulebook/firing.hpp"

namespace vedette {

/// What some attackers bring to a combat together.
struct Volley {
  std::uint64_t strength = 0;
  /// Its weight is 0 if no shot arrives.
  MeanShare share;
  /// The worst that the rows give any of them. Nothing if none attacks.
  std::optional<int> modifier;

  Volley with(const Volley& others) const;

  friend auto operator<=>(const Volley&, const Volley&) = default;
};

/// One attacker, and the chance that it passes any roll to fire.
struct Attacker {
  Volley alone;
  double chance = 1;
};

/// The chance of each volley. Nothing if there are too many different ones to count.
std::optional<std::map<Volley, double>> volleys_of(std::span<const Attacker> attackers);

/// The chance of each total of that many d6, indexed by the total.
std::vector<double> totals_of(std::uint32_t dice);

}  // namespace vedette
