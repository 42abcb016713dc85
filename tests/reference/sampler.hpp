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

inline Answer surely(bool holds) {
  return holds ? Answer::yes : Answer::no;
}

inline Answer opposite(Answer answer) {
  return answer == Answer::perhaps ? answer : surely(answer == Answer::no);
}

/// Whether `amount` is above 0. Within `doubt` of that, the engine's rounding decides.
inline Answer is_positive(double amount, double doubt) {
  return std::abs(amount) <= doubt ? Answer::perhaps : surely(amount > 0);
}

/// Blocks only the part of a line between `from` and `to`, where the whole line is 0 to 1.
struct Obstacle {
  const Outline* outline;
  double from = 0;
  double to = 1;
};

Place as_place(Point point);
/// How far inside the outline a place is. Negative outside it.
double depth_in(const Outline& outline, Place place);
/// Where the line crosses the outline, in no order. The whole line is 0 to 1.
std::vector<double> shares_crossing(const Outline& outline, Place start, Place end);

std::vector<Place> rim_of(Circle circle, int points);
Answer sample_lines(Circle from, Circle to, const std::vector<Obstacle>& obstacles);

}  // namespace vedette::test
