#pragma once

#include <span>

#include "rules/board/board.hpp"
#include "vedette/v1/board.pb.h"

namespace vedette {

/// The one that has the same side, place and name. Null if there is none.
const v1::Hazard* find_hazard(std::span<const v1::Hazard> hazards, const v1::Hazard& wanted);
/// The stock that such a hazard would come out of. Null if there is none.
const v1::Hazard* find_stock(std::span<const v1::Hazard> hazards, const v1::Hazard& hazard);

/// The space that it covers. It must be on the board.
Stand stand_of(const Board& board, const v1::Hazard& hazard);

/// The hazard, with `side` for its own if it names none.
v1::Hazard with_side(v1::Hazard hazard, const std::string& side);

}  // namespace vedette
