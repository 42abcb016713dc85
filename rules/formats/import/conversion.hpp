#pragma once

#include <string>

#include "rules/formats/import/map_import.hpp"
#include "rules/formats/import/terrain_mapping.hpp"

namespace vedette {

/// An imported map in one rule set's terrain, with tallies of what happened to its parts.
struct Conversion {
  std::string toml;
  /// "16 by 17 hexes".
  std::string size;
  Tally placed;
  Tally unplaced;
  /// Those of the unplaced that a legend could place, by the keys that it would use.
  Tally unnamed;
  /// Things that cannot be terrain, whatever the legend says.
  Tally left_out;
  /// The label and count of the most common unplaced feature, for the report's example legend line.
  std::pair<std::string, std::size_t> example;
  /// The higher, the better the rule set suits the map.
  std::size_t fit = 0;
  bool is_a_table = false;

  /// Looks up the feature's meaning, and adds `count` to the matching tally.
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
