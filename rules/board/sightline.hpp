#pragma once

// Geometric tests on the line of sight between two units, for use by rules.

#include <optional>
#include <span>

#include "rules/board/board.hpp"
#include "rules/board/table/cover.hpp"
#include "rules/board/table/smoke.hpp"

namespace vedette {

/// Whether the line from centre to centre crosses any of `terrain` between the two units.
bool passes_through(const Board& board, TerrainSet terrain, const Stand& from, const Stand& to);
/// On a table: whether more than `depth` of that line lies in the terrain, below its tops.
bool lies_deeper_than(const Tabletop& table, TerrainSet terrain, Length depth, const Stand& from,
                      const Stand& to);

/// Whether `to` is in an area of that terrain, and the line runs along it to within `angle`.
bool enfilades(const Board& board, TerrainSet terrain, Facing angle, Spot from, Spot to);

/// Whether there is a line of sight between them. Raised terrain can cut it, and so can a piece of
/// `blocking` terrain that neither is in. No more of it may lie in other pieces than `depths`
/// allow.
bool has_line(const Tabletop& table, TerrainSet blocking, const Depths& depths, const Footing& from,
              const Footing& to);
/// The part of `has_line` that tests `depths`.
bool is_lost_in_cover(const Tabletop& table, TerrainSet blocking, const Depths& depths,
                      const Footing& from, const Footing& to);
bool has_line(const Board& board, TerrainSet blocking, Hex from, Hex to);

/// Whether smoke hides one from the other: a screen that either is in, or smoke between them.
bool is_cut_by_smoke(const Board& board, const CloudCover& clouds, const Stand& from,
                     const Stand& to);

/// The screen whose dead ground hides the target, if any. Dead ground extends behind a screen for
/// `multiplier` times its height. A model that touches a screen sees and is seen over it.
std::optional<AreaId> dead_ground_of(const Tabletop& table, TerrainSet screens, Length multiplier,
                                     const Footing& observer, const Footing& target);
/// Whether the target is in the dead ground behind `troops`, who must then be nearer than it is.
bool is_in_dead_ground_of(const Footing& troops, Length multiplier, const Footing& observer,
                          const Footing& target);

}  // namespace vedette
