#pragma once

#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {

/// For operational-hex. The sides are mixed evenly over the whole map, which is harder than any
/// real front line.
Sketch mixed_world(int columns, int rows, int units);

}  // namespace vedette::test
