#pragma once

// Maps from Tiled and MegaMek, as a scenario's `[map]` tables.

#include <optional>
#include <string>

#include "rules/formats/import/foreign_map.hpp"
#include "rules/scenario/scenario.hpp"
#include "rules/text/source.hpp"

namespace vedette {

struct ImportSettings {
  /// If unset, whichever of operational-hex, tactical-hex and miniatures suits the map best.
  std::optional<RuleSet> rules;
  std::optional<SourceFile> legend;
  /// Import the objects as a table, even from a hex map.
  bool as_table = false;
  /// The table's width, in the rule set's unit. If unset, each tile is one unit wide.
  std::optional<double> width;
  int metres_per_level = 6;
  /// The names of hidden layers or groups to import too.
  std::vector<std::string> layers;
};

struct ImportedMap {
  std::string toml;
  /// For people to read: what became of everything in the map, with counts.
  std::string report;
  /// The name of the rule set whose terrain it uses.
  std::string rules;

  // What the report is made of, for a page to show in its own way.
  std::string size;
  Tally placed;
  Tally left_out;
  /// By the keys that would place them in a legend.
  Tally unnamed;
  std::vector<std::string> hidden_layers;
};

std::vector<std::pair<std::string, std::size_t>> most_common_first(const Tally& tally);

/// `find_file` loads the map's tilesets and templates. Throws InputError.
ImportedMap import_map(const SourceFile& source, const FindFile& find_file,
                       const ImportSettings& settings);

}  // namespace vedette
