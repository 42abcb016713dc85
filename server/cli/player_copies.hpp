#pragma once

#include <string>
#include <vector>

#include "storage/whole_games.hpp"

namespace vedette::cli {

struct CopiedPlayers {
  std::size_t now = 0;
  std::size_t before = 0;
  /// The ids of those that are damaged, or whose address another player has in the target.
  std::vector<std::string> left;
};

/// Copies the players that the target lacks, how far each has read its games, and the notices that
/// wait. The games must have been copied first.
CopiedPlayers copy_players(storage::WholeGames& source, storage::WholeGames& target);

}  // namespace vedette::cli
