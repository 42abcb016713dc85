#pragma once

// Combat results tables and die-roll modifiers, from the rule file.

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "rules/board/counter.hpp"
#include "rules/board/terrain.hpp"

namespace vedette {

struct CombatResult {
  std::uint32_t attacker_loss = 0;
  std::uint32_t defender_loss = 0;
  /// In steps.
  std::uint32_t retreat = 0;

  friend auto operator<=>(CombatResult, CombatResult) = default;
};

/// The result with its loser destroyed. That is the defender if it retreats or loses more strength,
/// or otherwise the attacker if it loses more.
CombatResult fought_to_the_last(CombatResult result, std::uint64_t attack, std::uint64_t defence);

/// How much of a stack is armor.
enum class ArmorShare : std::uint8_t { none, mixed, all };

/// What the die-roll modifiers ask about one attack.
struct CombatFactors {
  TerrainSet terrain;
  std::uint64_t defence = 0;
  ArmorShare armor = ArmorShare::none;
  bool has_fieldwork = false;
  bool is_unobserved = false;
  bool is_prepared = false;
  int evasion = 0;
};

/// What each of those adds to the dice.
struct CombatModifiers {
  int terrain = 0;
  int density = 0;
  int armor = 0;
  int fieldwork = 0;
  int unobserved = 0;
  int prepared = 0;
  int evasion = 0;

  int total() const {
    return terrain + density + armor + fieldwork + unobserved + prepared + evasion;
  }
};

struct CombatTable {
  /// The minimum strength or odds for each column, in hundredths, ascending.
  std::vector<std::int64_t> columns;
  int lowest_roll = 0;
  /// Indexed by modified roll, then column. If empty, an attack has no effect.
  std::vector<std::vector<CombatResult>> rows;

  // Die-roll modifiers.
  int unobserved = 0;
  int per_density = 0;
  int armor = 0;
  int mixed = 0;
  int prepared = 0;
  int per_evasion = 0;

  /// For an assault the column goes by the odds, and for fire `defence` is left at 1. A value below
  /// the first column uses the first column.
  std::uint32_t column_for(std::uint64_t attack, std::uint64_t defence = 1) const;
  /// A roll beyond either end uses the row at that end.
  CombatResult result_of(std::uint32_t column, int roll) const;
  /// With the defender's loss scaled by `share`. Fractions are carried down the column, so that
  /// over all the rolls the losses come to that share, however small each is.
  CombatResult result_of(std::uint32_t column, int roll, Length share) const;
};

struct CombatRules {
  std::uint32_t dice = 1;
  std::vector<std::pair<Terrain, int>> terrain_modifiers;
  int fieldwork = 0;
  TraitSet armor;
  /// The markers that a unit gets when it fires, besides `fired`.
  MarkerSet firing_places;
  /// Whether direct fire needs a line of sight from the firer itself.
  bool needs_line = false;
  /// The strength at which each density level begins, ascending.
  std::vector<std::uint32_t> density_steps;
  CombatTable fire;
  CombatTable barrage;
  CombatTable assault;

  /// The lowest modifier among `terrain`, which is the best for the defender.
  int modifier_for(TerrainSet terrain) const;
  std::uint32_t density_of(std::uint64_t strength) const;
  /// `units` has the traits of each.
  ArmorShare armor_among(std::span<const TraitSet> units) const;
  CombatModifiers modifiers_for(const CombatTable& table, const CombatFactors& factors) const;
};

}  // namespace vedette
