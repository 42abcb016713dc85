#pragma once

// Where a model stands in a table's terrain, and which hills lie between two models.

#include <optional>
#include <vector>

#include "rules/board/board.hpp"

namespace vedette {

struct Footing {
  Disc base;
  Length height = 0;
  /// The areas that its base is in contact with, or on.
  std::vector<std::pair<AreaId, Overlap>> areas;
  /// The highest raised area that it is on, and the height of that area's top.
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
/// Whether `area` is a hill or structure that could block sight between them. It cannot if either
/// model stands on it, or if it is no higher than both their bases.
bool rises_between(const Tabletop& table, AreaId area, const Footing& first, const Footing& second);
/// True line of sight: whether the observer's eye sees any part of the target, past those of
/// `areas` that rise between them.
bool is_in_true_sight(const Tabletop& table, const std::vector<AreaId>& areas,
                      const Footing& observer, const Footing& target);

}  // namespace vedette
