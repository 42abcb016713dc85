#pragma once

// What the rules let each side know of a combat (8.5.1).

#include <span>
#include <utility>
#include <vector>

#include "rules/umpire/state/truth.hpp"
#include "vedette/v1/desk.pb.h"

namespace vedette {

/// For `Disclosure::report`. Sides that took no part learn only what they see.
std::vector<std::pair<Viewer, v1::Combat>> reports_of(const Truth& truth,
                                                      const v1::Engagement& engagement, bool fresh);

ArmorShare armor_among(const Truth& truth, std::span<const UnitIndex> units);
std::uint64_t strength_of(const Truth& truth, std::span<const UnitIndex> units);

/// The units among `ids` that are on the board.
std::vector<UnitIndex> on_board_among(const Truth& truth,
                                      const google::protobuf::RepeatedPtrField<std::string>& ids);

}  // namespace vedette
