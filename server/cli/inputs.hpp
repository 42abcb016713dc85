#pragma once

// Turns what was typed on the command line into files and units. Each throws InputError.

#include <memory>
#include <string>

#include "rules/formats/source.hpp"
#include "rules/umpire/scenario.hpp"

namespace vedette::cli {

/// A file of that name wins over a bundled one.
SourceFile open_scenario(const std::string& name_or_path);
SourceFile open_rules(const std::string& name_or_path);

std::string open_game_file(const std::string& path);

/// A rule file that the scenario names by its path is looked for beside it.
std::shared_ptr<const Scenario> load_scenario(const std::string& name_or_path);

SideIndex side_named(const Scenario& scenario, const std::string& id);
/// One that starts on the board.
UnitIndex unit_named(const Scenario& scenario, const std::string& id);

}  // namespace vedette::cli
