#include "rules/rulebook/combat_table.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace vedette {

CombatResult fought_to_the_last(CombatResult result, std::uint64_t attack, std::uint64_t defence) {
  const auto all_of = [](std::uint64_t strength) {
    return static_cast<std::uint32_t>(
        std::min<std::uint64_t>(strength, std::numeric_limits<std::uint32_t>::max()));
  };
  if (result.retreat > 0 || result.defender_loss > result.attacker_loss)
    return {result.attacker_loss, all_of(defence), 0};
  if (result.attacker_loss > result.defender_loss) result.attacker_loss = all_of(attack);
  return result;
}

std::uint32_t CombatTable::column_for(std::uint64_t attack, std::uint64_t defence) const {
  const std::int64_t hundredths = defence == 0 ? std::numeric_limits<std::int64_t>::max()
                                               : static_cast<std::int64_t>(attack * 100 / defence);
  const auto reached = std::ranges::upper_bound(columns, hundredths) - columns.begin();
  return reached == 0 ? 0 : static_cast<std::uint32_t>(reached - 1);
}

CombatResult CombatTable::result_of(std::uint32_t column, int roll) const {
  if (rows.empty()) return {};
  const int row = std::clamp(roll - lowest_roll, 0, static_cast<int>(rows.size()) - 1);
  return rows[static_cast<std::size_t>(row)].at(column);
}

CombatResult CombatTable::result_of(std::uint32_t column, int roll, Length share) const {
  CombatResult result = result_of(column, roll);
  if (share == whole_length) return result;
  Length before = 0;
  for (int lower = lowest_roll; lower < roll; ++lower)
    before += result_of(column, lower).defender_loss;
  const Length with_it = before + result.defender_loss;
  result.defender_loss =
      static_cast<std::uint32_t>(with_it * share / whole_length - before * share / whole_length);
  return result;
}

int CombatRules::modifier_for(TerrainSet terrain) const {
  std::optional<int> lowest;
  for (const auto& [kind, modifier] : terrain_modifiers) {
    if (terrain.has(kind)) lowest = std::min(lowest.value_or(modifier), modifier);
  }
  return lowest.value_or(0);
}

std::uint32_t CombatRules::density_of(std::uint64_t strength) const {
  return static_cast<std::uint32_t>(
      std::ranges::count_if(density_steps, [&](std::uint32_t step) { return strength >= step; }));
}

ArmorShare CombatRules::armor_among(std::span<const TraitSet> units) const {
  const auto is_armor = [&](TraitSet traits) { return traits.any_of(armor); };
  if (std::ranges::none_of(units, is_armor)) return ArmorShare::none;
  return std::ranges::all_of(units, is_armor) ? ArmorShare::all : ArmorShare::mixed;
}

CombatModifiers CombatRules::modifiers_for(const CombatTable& table,
                                           const CombatFactors& factors) const {
  const int against_armor = factors.armor == ArmorShare::all ? table.armor : table.mixed;
  return {.terrain = modifier_for(factors.terrain),
          .density = table.per_density * static_cast<int>(density_of(factors.defence)),
          .armor = factors.armor == ArmorShare::none ? 0 : against_armor,
          .fieldwork = factors.has_fieldwork ? fieldwork : 0,
          .unobserved = factors.is_unobserved ? table.unobserved : 0,
          .prepared = factors.is_prepared ? table.prepared : 0,
          .evasion = table.per_evasion * factors.evasion};
}

}  // namespace vedette
