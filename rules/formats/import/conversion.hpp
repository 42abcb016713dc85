#pragma once

#include <string>

#include "rules/formats/import/map_import.hpp"
#include "rules/formats/import/terrain_mapping.hpp"

namespace vedette {

/// A map in one rule set's words, and an account of what became of its parts.
struct Conversion {
  std::string toml;
  /// "16 by 17 hexes".
  std::string size;
  Tally placed;
  Tally unplaced;
  /// What could not have been terrain, whatever the legend.
  Tally left_out;
  /// The label and count of what is most often unplaced, to show how a legend is written.
  std::pair<std::string, std::size_t> example;
  /// The higher, the better the rule set suits the map.
  std::size_t fit = 0;
  bool is_a_table = false;

  /// Looks the feature up, and accounts for so many of it.
  std::optional<Meaning> account_for(const Feature& feature, std::size_t count,
                                     TerrainMapping& mapping);
  std::string report(const TerrainMapping& mapping) const;
};

// Both throw InputError, whose lines start with `where`.
Conversion convert(const ForeignHexes& hexes, const RuleSet& rules, TerrainMapping& mapping,
                   const ImportSettings& settings, const std::string& where);
Conversion convert(const ForeignTable& table, const RuleSet& rules, TerrainMapping& mapping,
                   const ImportSettings& settings, const std::string& where);

}  // namespace vedette
