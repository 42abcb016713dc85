#include "server/cli/map_files.hpp"

#include "server/cli/inputs.hpp"

namespace vedette::cli {

ImportedMap import_file(const SourceFile& file, const MapFile& map, std::optional<RuleSet> rules) {
  if (!map.setup.empty() || !map.board.empty())
    throw InputError("vedette: --setup and --board are only for a VASSAL module");
  ImportSettings settings{std::move(rules),     {},        map.as_table, map.width,
                          map.metres_per_level, map.layers};
  if (!map.legend.empty()) settings.legend = open_file(map.legend);
  return import_map(file, files_beside(map.path), settings);
}

}  // namespace vedette::cli
