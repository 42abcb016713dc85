#pragma once

// How a model stands among the terrain of a table, and what rises between it and another.

#include <optional>
#include <vector>

#include "rules/board/board.hpp"

namespace vedette {

struct Footing {
  Disc base;
  Length height = 0;
  /// The areas that its base is in contact with, or on.
  std::vector<std::pair<AreaId, Overlap>> areas;
  /// The highest raised area that it is on, and the top of that.
  std::optional<AreaId> ground;
  Length elevation = 0;

  Overlap overlap_with(AreaId area) const;
  Length eye_height() const { return elevation + height; }

  friend bool operator==(const Footing&, const Footing&) = default;
};

Footing footing_of(const Tabletop& table, const Stand& model);

/// Whether the model is on that area, or on a hill or structure that stands on it.
bool stands_on(const Tabletop& table, const Footing& model, AreaId area);

/// The areas that a line between the two bases might cross.
std::vector<AreaId> areas_between(const Tabletop& table, const Footing& first,
                                  const Footing& second);
/// Whether it is a hill or structure that could come between them. One that either stands on never
/// does, nor one that is no higher than both their bases.
bool rises_between(const Tabletop& table, AreaId area, const Footing& first, const Footing& second);
/// Whether a line runs from the observer's eye to any part of the target, past those of the `areas`
/// that rise between them.
bool is_in_true_sight(const Tabletop& table, const std::vector<AreaId>& areas,
                      const Footing& observer, const Footing& target);

}  // namespace vedette
