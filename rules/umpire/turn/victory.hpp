#pragma once

// The sides whose losses have reached their breaking point. Points are scored only at the end,
// since a running score would reveal who holds an objective.

#include <vector>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

std::vector<SideIndex> broken_sides(const ResolutionContext& context);

/// The `beaten` and their allies lose, and so do sides that resigned earlier. Of the rest, the
/// alliance with the most points wins.
void end_game(const ResolutionContext& context, v1::Ending ending,
              const std::vector<SideIndex>& beaten);
/// Ends the game with a result that the players or the referee have named.
void declare_result(const ResolutionContext& context, v1::Ending ending,
                    const std::vector<std::string>& winners, const std::string& text);

}  // namespace vedette
