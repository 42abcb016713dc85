#pragma once

// What lies along the line between two units, for rows to judge.

#include <optional>
#include <span>

#include "rules/board/board.hpp"
#include "rules/board/table/cloud.hpp"
#include "rules/board/table/footing.hpp"

namespace vedette {

/// Whether the line from centre to centre has any such terrain between the two.
bool passes_through(const Board& board, TerrainSet terrain, const Stand& from, const Stand& to);
/// Whether `to` is in an area of that terrain, and the line crosses neither of its longest edges.
bool enfilades(const Board& board, TerrainSet terrain, Spot from, Spot to);

/// Whether a line runs between them, past the terrain that is raised or blocking.
bool has_line(const Tabletop& table, TerrainSet blocking, const Footing& from, const Footing& to);
bool has_line(const Board& board, TerrainSet blocking, Hex from, Hex to);

/// Whether every line between the bases goes through smoke that neither is in.
bool is_behind_smoke(const Tabletop& table, std::span<const Cloud> clouds, Disc from, Disc to);
bool is_in(const Tabletop& table, const Cloud& cloud, Disc base);

/// The screen in whose dead ground the target stands, if there is one. That reaches `multiplier`
/// times the screen's height behind it. A model that touches a screen is lining it, and sees and is
/// seen over it.
std::optional<AreaId> dead_ground_of(const Tabletop& table, TerrainSet screens, Length multiplier,
                                     const Footing& observer, const Footing& target);
/// The same for a body of troops.
bool is_in_dead_ground_of(const Footing& troops, Length multiplier, const Footing& observer,
                          const Footing& target);

}  // namespace vedette
