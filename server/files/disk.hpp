#pragma once

// Opens files by their paths or bundled names, for the program too. Each throws InputError.

#include <memory>
#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/text/source.hpp"

namespace vedette {

/// A file of that name wins over a bundled one.
SourceFile open_scenario(const std::string& name_or_path);
SourceFile open_rules(const std::string& name_or_path);

SourceFile open_file(const std::string& path);
std::string open_game_file(const std::string& path);
/// By any function here, under any name.
bool has_been_read(const std::string& path);

/// Finds the files that a file names by their paths beside it.
FindFile files_beside(const std::string& path);
/// The same, after the bundled rule sets.
FindRules rules_beside(const std::string& path);
/// Reads and checks these now, and opens nothing later. Each is found by its file name, whatever
/// folder is put before that.
FindRules rules_among(const std::vector<std::string>& paths);
std::shared_ptr<const Scenario> load_scenario(const std::string& name_or_path);
/// With the files that it names, as a server needs it.
std::string packed_scenario(const std::string& name_or_path);

}  // namespace vedette
