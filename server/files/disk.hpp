#pragma once

// Opens files by path or bundled name, for the library and the program. Each throws InputError.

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
/// It may be a module, which is larger than any other file.
SourceFile open_map(const std::string& path);
std::string open_game_file(const std::string& path);
/// Whether any function here has read this file, by this path or an equivalent one.
bool has_been_read(const std::string& path);

/// Finds the files that the file at `path` refers to, relative to its folder.
FindFile files_beside(const std::string& path);
/// Like `files_beside`, but tries the bundled rule sets first.
FindRules rules_beside(const std::string& path);
/// Reads and checks these rule files now, and opens nothing later. Each is then found by its file
/// name alone, ignoring any folder.
FindRules rules_among(const std::vector<std::string>& paths);
std::shared_ptr<const Scenario> load_scenario(const std::string& name_or_path);
/// The scenario with the files that it refers to packed in, ready to upload to a server.
std::string packed_scenario(const std::string& name_or_path);

}  // namespace vedette
