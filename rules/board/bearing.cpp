#include "rules/board/bearing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace vedette {
namespace {

constexpr std::int64_t unit_radius = std::int64_t{1} << 40;
constexpr std::int64_t quarter_turn_in_radians = 1'727'108'826'179;

/// The sine of an angle of up to 90 degrees, scaled by `unit_radius`.
std::int64_t sine_of(Facing angle) {
  if (angle == quarter_turn) return unit_radius;
  const auto times = [](std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(Wide{a} * b >> 40U);
  };
  const std::int64_t radians = quarter_turn_in_radians * angle / quarter_turn;
  const std::int64_t square = times(radians, radians);
  std::int64_t sum = 0;
  std::int64_t term = radians;
  for (std::int64_t power = 1; term != 0; power += 2) {
    sum += power % 4 == 1 ? term : -term;
    term = times(term, square) / ((power + 1) * (power + 2));
  }
  return sum;
}

Point turned_clockwise(Point offset) {
  return {-offset.y, offset.x};
}

}  // namespace

Facing facing_of(double degrees) {
  return (length_of(std::fmod(degrees, 360)) + full_turn) % full_turn;
}

Facing bearing_of(Point offset) {
  if (offset == Point{}) return 0;
  Facing turned = 0;
  for (; offset.x < 0 || offset.y >= 0; turned += quarter_turn) offset = turned_clockwise(offset);
  const auto is_reached = [&](Facing angle) {
    return Wide{offset.x} * sine_of(quarter_turn - angle) >= Wide{-offset.y} * sine_of(angle);
  };
  // Floating point only says where to start: the integers decide.
  const double radians = std::atan2(static_cast<double>(offset.x), static_cast<double>(-offset.y));
  Facing least = std::min(static_cast<Facing>(radians * 2 / std::numbers::pi * quarter_turn),
                          quarter_turn - 1);
  while (least > 0 && !is_reached(least)) --least;
  while (least + 1 < quarter_turn && is_reached(least + 1)) ++least;
  return (least + full_turn - turned) % full_turn;
}

Facing to_nearest_degree(Facing facing) {
  return (facing + one_degree / 2) / one_degree * one_degree % full_turn;
}

Facing turn_between(Facing first, Facing second) {
  const Facing turn = std::abs(first - second);
  return std::min(turn, full_turn - turn);
}

Point offset_towards(Facing facing, Length length) {
  const auto part = [&](Facing angle) {
    return static_cast<Length>((Wide{length} * sine_of(angle) + unit_radius / 2) / unit_radius);
  };
  const Facing angle = facing % quarter_turn;
  Point offset{part(angle), -part(quarter_turn - angle)};
  for (; facing >= quarter_turn; facing -= quarter_turn) offset = turned_clockwise(offset);
  return offset;
}

}  // namespace vedette
