#pragma once

// The numbers that decide a combat. They come from the rule file.

#include <cstdint>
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

  friend bool operator==(CombatResult, CombatResult) = default;
};

struct CombatTable {
  /// The least strength, or odds, for each column, in hundredths and ascending.
  std::vector<std::int64_t> columns;
  int lowest_roll = 0;
  /// By modified roll, then column. Without any, an attack does nothing.
  std::vector<std::vector<CombatResult>> rows;

  // Added to the dice.
  int unobserved = 0;
  int per_density = 0;
  int armor = 0;
  int mixed = 0;
  int prepared = 0;
  int per_evasion = 0;

  /// What falls short of the first column uses it all the same.
  std::uint32_t column_for(std::int64_t hundredths) const;
  /// A roll beyond either end uses the row at that end.
  CombatResult result_of(std::uint32_t column, int roll) const;
};

struct CombatRules {
  std::uint32_t dice = 1;
  std::vector<std::pair<Terrain, int>> terrain_modifiers;
  int fieldwork = 0;
  TraitSet armor;
  /// What a unit is marked with when it fires, beside `fired`.
  MarkerSet firing_places;
  /// Direct fire needs a line from the firer itself.
  bool needs_line = false;
  /// Strengths, ascending.
  std::vector<std::uint32_t> density_steps;
  CombatTable fire;
  CombatTable barrage;
  CombatTable assault;

  /// The best for the defender that any of the terrain gives.
  int modifier_for(TerrainSet terrain) const;
  std::uint32_t density_of(std::uint64_t strength) const;
};

}  // namespace vedette
