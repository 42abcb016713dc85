#pragma once

// VASSAL modules on disk, for `new` and `import`. Each throws InputError.

#include <string>

#include "rules/formats/vassal/module_import.hpp"
#include "server/cli/commands.hpp"

namespace vedette::cli {

/// By its content, since a map is text.
bool is_a_module(const SourceFile& file);

/// Shows its progress on standard error if the module is large.
ImportedModule import_module_file(const SourceFile& file, const MapFile& options,
                                  ModuleSettings settings);

/// Writes the scenario, and its pictures in a new folder beside it.
void write_module_scenario(const SourceFile& file, const MapFile& options, ModuleSettings settings,
                           const std::string& output);

}  // namespace vedette::cli
