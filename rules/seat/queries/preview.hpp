#pragma once

// What a seat's units could see, worked out from the board and the weather. Enemy units play no
// part, so the answers are the same whether or not any are there.

#include "rules/seat/seat_context.hpp"
#include "rules/sight/policies/policy.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

/// What previews need beyond a seat's own knowledge. All of it is in the seat's briefing.
struct PreviewRules {
  const SightRules& rules;
  SideTraitSet side_traits;
};

/// Every place in the question must be on the board.
v1::SightPreview preview_sight(const SeatContext& context, const PreviewRules& preview_rules,
                               const v1::AskSight& question);
/// Nothing if there is no observer outside the target's own place.
std::optional<v1::Explanation> explain_place(const SeatContext& context,
                                             const PreviewRules& preview_rules,
                                             const v1::AskWhy& question);

v1::Explanation message_of(const Board& board, const Explanation& explanation);

}  // namespace vedette
