#include "rules/board/hex_line.hpp"

#include <cstdint>

namespace vedette {
namespace {

/// The plane, stretched so that every centre and corner falls on integers. Stretching keeps lines
/// straight and every point on its side of them.
struct Point {
  std::int64_t x;
  std::int64_t y;
};

Point centre_of(Hex hex) {
  return {3 * std::int64_t{hex.q}, 2 * std::int64_t{hex.r} + hex.q};
}

/// Side `i`, which leads to `hex_directions[i]`, runs clockwise from corner `i` to the next.
constexpr std::array<Point, 6> corners{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};

enum class Lean : std::uint8_t { left, right };

bool is_on_right(Point point, Point heading, Lean lean) {
  const std::int64_t cross = heading.x * point.y - heading.y * point.x;
  return cross == 0 ? lean == Lean::left : cross > 0;
}

/// The line leaves a hex by the one side that starts on its left and ends on its right.
Hex next_hex(Hex hex, Point heading, Lean lean) {
  const Point centre = centre_of(hex);
  const auto corner_is_on_right = [&](std::size_t index) {
    const Point corner = corners[index % corners.size()];
    return is_on_right({centre.x + corner.x, centre.y + corner.y}, heading, lean);
  };
  std::size_t side = 0;
  while (corner_is_on_right(side) || !corner_is_on_right(side + 1)) ++side;
  return hex + hex_directions[side];
}

Trace trace_to(Hex target, Lean lean) {
  Trace trace;
  for (Hex hex; hex != target;) {
    hex = next_hex(hex, centre_of(target), lean);
    trace.push_back(hex);
  }
  return trace;
}

}  // namespace

HexLine line_to(Hex offset) {
  HexLine line{offset, distance({}, offset), {trace_to(offset, Lean::left)}};
  Trace other = trace_to(offset, Lean::right);
  if (other != line.traces.front()) line.traces.push_back(std::move(other));
  return line;
}

std::vector<HexLine> lines_within(int radius) {
  std::vector<HexLine> lines;
  for (const Hex offset : offsets_within(radius)) lines.push_back(line_to(offset));
  return lines;
}

}  // namespace vedette
