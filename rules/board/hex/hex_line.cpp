#include "rules/board/hex/hex_line.hpp"

namespace vedette {
namespace {

/// A point in a plane scaled so that all hex centres and corners have integer coordinates. Scaling
/// keeps lines straight, and keeps each point on the same side of a line.
struct Stretched {
  int x;
  int y;
};

constexpr Stretched centre_of(Hex hex) {
  return {3 * hex.q, 2 * hex.r + hex.q};
}

/// Side `i`, which leads to `hex_directions[i]`, runs clockwise from corner `i` to the next.
constexpr std::array<Stretched, 6> hex_corners{
    {{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};

Trace trace_to(Hex target, Lean lean) {
  Trace trace;
  LineWalk walk(target, lean);
  for (Hex hex; hex != target;) trace.push_back(hex = hex + hex_directions[walk.next_side()]);
  return trace;
}

}  // namespace

LineWalk::LineWalk(Hex offset, Lean lean) : bias_(lean == Lean::left ? 1 : 0) {
  const Stretched heading = centre_of(offset);
  const auto to_the_right = [&](Stretched point) {
    return heading.x * point.y - heading.y * point.x;
  };
  // The three sides that face forwards lie between the leftmost corner and the rightmost.
  const auto leftmost = static_cast<std::size_t>(
      std::ranges::min_element(hex_corners, {}, to_the_right) - hex_corners.begin());
  for (std::size_t index = 0; index < sides_.size(); ++index) {
    sides_[index] = (leftmost + index) % hex_corners.size();
    drifts_[index] = to_the_right(centre_of(hex_directions[sides_[index]]));
  }
  corners_ = {to_the_right(hex_corners[sides_[1]]), to_the_right(hex_corners[sides_[2]])};
}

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
