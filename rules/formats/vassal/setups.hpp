#pragma once

// Which of a module's set-ups, maps and boards to import.

#include <optional>
#include <string>
#include <vector>

#include "rules/formats/vassal/layout.hpp"

namespace vedette::vassal {

/// What there was to choose from, and what was chosen.
struct Choice {
  std::vector<std::string> names;
  std::string chosen;
};

/// `wanted` is a name, or enough of one to tell it by, or empty for the first saved game. Returns
/// nothing for a new game. Throws Refusal.
std::optional<SavedGame> open_setup(const Module& module, const ZipArchive& archive,
                                    const std::string& root, const std::string& wanted,
                                    PieceReader& reader, Choice& choice, Findings& findings);

/// `wanted` is as above. By default it is the map that the game seems to be played on.
Layout choose_layout(const Module& module, const std::optional<SavedGame>& game,
                     const std::string& wanted, Images& images, Choice& choice, Findings& findings);

}  // namespace vedette::vassal
