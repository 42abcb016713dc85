#pragma once

// Geometric tests on the line of sight between two units, for use by rules.

#include <optional>
#include <span>

#include "rules/board/board.hpp"
#include "rules/board/table/cloud.hpp"
#include "rules/board/table/footing.hpp"

namespace vedette {

/// Whether the line from centre to centre crosses any of `terrain` between the two units.
bool passes_through(const Board& board, TerrainSet terrain, const Stand& from, const Stand& to);
/// Whether `to` is in an area of that terrain, and the line crosses neither of its longest edges.
bool enfilades(const Board& board, TerrainSet terrain, Spot from, Spot to);

/// Whether there is a line of sight between them that no raised or blocking terrain cuts.
bool has_line(const Tabletop& table, TerrainSet blocking, const Footing& from, const Footing& to);
bool has_line(const Board& board, TerrainSet blocking, Hex from, Hex to);

/// Whether every line between the bases goes through smoke that neither is in.
bool is_behind_smoke(const Tabletop& table, std::span<const Cloud> clouds, Disc from, Disc to);
bool is_in(const Tabletop& table, const Cloud& cloud, Disc base);

/// The screen whose dead ground hides the target, if any. Dead ground extends behind a screen for
/// `multiplier` times its height. A model that touches a screen sees and is seen over it.
std::optional<AreaId> dead_ground_of(const Tabletop& table, TerrainSet screens, Length multiplier,
                                     const Footing& observer, const Footing& target);
/// Whether the target is in the dead ground behind `troops`.
bool is_in_dead_ground_of(const Footing& troops, Length multiplier, const Footing& observer,
                          const Footing& target);

}  // namespace vedette
