#pragma once

// Table geometry by brute force, in floating point: lines between points round the rims of bases.
//
// One clear sample proves that there is a line. Every line runs near some sample, so if each sample
// goes deep into an obstacle, there is none. In between, the sampler does not know.

#include <complex>
#include <cstdint>
#include <vector>

#include "rules/board/table/outline.hpp"

namespace vedette::test {

using Place = std::complex<double>;

struct Circle {
  Place centre;
  double radius = 0;
};

enum class Answer : std::uint8_t { no, perhaps, yes };

/// Blocks only the part of a line between `from` and `to`, where the whole line is 0 to 1.
struct Obstacle {
  const Outline* outline;
  double from = 0;
  double to = 1;
};

Place as_place(Point point);
/// How far inside the outline a place is. Negative outside it.
double depth_in(const Outline& outline, Place place);
std::vector<Place> rim_of(Circle circle, int points);
Answer sample_lines(Circle from, Circle to, const std::vector<Obstacle>& obstacles);

}  // namespace vedette::test
