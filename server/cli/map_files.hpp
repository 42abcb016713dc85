#pragma once

#include <optional>

#include "rules/formats/import/map_import.hpp"
#include "server/cli/commands.hpp"

namespace vedette::cli {

/// Throws InputError.
ImportedMap import_file(const SourceFile& file, const MapFile& map, std::optional<RuleSet> rules);

}  // namespace vedette::cli
