#pragma once

// Maps from Tiled and MegaMek, as a scenario's `[map]` tables.

#include <optional>
#include <string>

#include "rules/scenario/scenario.hpp"
#include "rules/text/source.hpp"

namespace vedette {

struct ImportSettings {
  /// Without one, whichever of the long rule sets suits the map best.
  std::optional<RuleSet> rules;
  std::optional<SourceFile> legend;
  /// Take objects, even from a map of hexes.
  bool as_table = false;
  /// Of a table, in the rule set's measure. Without one, each tile is one unit wide.
  std::optional<double> width;
  int metres_per_level = 6;
};

struct ImportedMap {
  std::string toml;
  /// For people to read: what became of everything in the map, with counts.
  std::string report;
  /// The name of the rule set whose terrain it has.
  std::string rules;
};

/// `find_file` gives its tilesets and templates. Throws InputError.
ImportedMap import_map(const SourceFile& source, const FindFile& find_file,
                       const ImportSettings& settings);

}  // namespace vedette
