#pragma once

// Seeded games on tactical hexes and on tables.

#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {

/// A crowded map with every terrain, hedges and elevations, in any stagger.
Sketch random_tactical_world(Random& random, int columns, int rows, int units);
/// Concave pieces of every kind, some on others, and models that are often in contact with them.
Sketch random_table_world(Random& random, int width, int depth, int pieces, int models);

/// Like `random_campaign`, on these boards.
Sketch random_tactical_campaign(Random& random);
Sketch random_table_campaign(Random& random);

}  // namespace vedette::test
