#include "rules/seat/forecast/volley.hpp"

namespace vedette {

Volley Volley::with(const Volley& others) const {
  Volley both{strength + others.strength, share, modifier ? modifier : others.modifier};
  both.share.add(others.share);
  if (modifier && others.modifier) both.modifier = std::min(*modifier, *others.modifier);
  return both;
}

std::optional<std::map<Volley, double>> volleys_of(std::span<const Attacker> attackers) {
  constexpr std::size_t most_work = 50'000;
  std::size_t work = 0;
  std::map<Volley, double> volleys{{{}, 1.0}};
  for (const auto& [alone, chance] : attackers) {
    work += volleys.size() - 1;
    if (work > most_work) return std::nullopt;
    for (const auto& [volley, so_far] : std::exchange(volleys, {})) {
      if (chance > 0) volleys[volley.with(alone)] += so_far * chance;
      if (chance < 1) volleys[volley] += so_far * (1 - chance);
    }
  }
  return volleys;
}

std::vector<double> totals_of(std::uint32_t dice) {
  constexpr std::size_t sides = 6;
  std::vector<double> totals{1};
  for (std::uint32_t die = 0; die < dice; ++die) {
    const std::vector<double> before =
        std::exchange(totals, std::vector<double>(totals.size() + sides));
    for (std::size_t total = 0; total < before.size(); ++total) {
      for (std::size_t face = 1; face <= sides; ++face)
        totals[total + face] += before[total] / sides;
    }
  }
  return totals;
}

}  // namespace vedette
