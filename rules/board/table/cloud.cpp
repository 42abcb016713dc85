#include "rules/board/table/cloud.hpp"

#include <algorithm>

namespace vedette {

Point middle_of(const Outline& outline) {
  const Box box = box_around(outline);
  return scaled(box.least + box.most, 1, 2);
}

Outline bank_from(Point start, Facing facing, Length width, Length depth) {
  const Point aside = offset_towards(facing + quarter_turn, width / 2);
  const Point end = start + offset_towards(facing, depth);
  return {start - aside, end - aside, end + aside, start + aside};
}

Outline puff_around(Point centre, Facing facing, Length across, int corners) {
  constexpr Length probe = Length{1} << 30;
  const Facing turn = full_turn / corners;
  const Length to_side = std::max<Length>(-offset_towards(turn / 2, probe).y, 1);
  const Length to_corner = across / 2 * probe / to_side;
  Outline outline;
  for (Facing way = turn / 2; way < full_turn; way += turn) {
    outline.push_back(centre + offset_towards(facing + way, to_corner));
  }
  return outline;
}

}  // namespace vedette
