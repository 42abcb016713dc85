#pragma once

// A model among a table's pieces, for the plain versions of both policies that tables have.

#include "rules/board/spot.hpp"
#include "rules/board/table/tabletop.hpp"
#include "tests/reference/sampler.hpp"

namespace vedette::test {

inline double real(Length length) {
  return static_cast<double>(length);
}

/// The height on which a model in the area stands.
double floor_of(const Tabletop& table, const Area& area);

struct Model {
  Model(const Tabletop& on, const Stand& stand);

  double eye() const { return floor + height; }
  /// How far its base reaches into the outline. Negative if it falls short.
  double overlap_with(const Outline& outline) const;
  /// More than in contact with it.
  bool is_in(const Outline& outline) const;
  bool touches(const Outline& outline) const;
  /// On the area, or on something that stands on it.
  bool stands_on(const Area& area) const;

  const Tabletop* table;
  Circle base;
  double height;
  /// The hills and structures that it is on.
  std::vector<const Area*> ground;
  double floor = 0;
};

/// Whether it is a hill or structure that could come between them.
bool could_screen(const Area& area, const Model& observer, const Model& target);

/// The part of a line, from the eye to a place at `height`, that is below `top`.
Obstacle below(double top, const Outline& outline, const Model& observer, double height);

/// Whether the eye sees any part of the target's top, past those obstacles.
Answer sees_past(const Model& observer, const Model& target, std::vector<Obstacle> obstacles);

/// True line of sight, past the hills and structures.
Answer is_in_true_sight(const Model& observer, const Model& target);

}  // namespace vedette::test
