#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rules/seat/knowledge.hpp"

namespace vedette::bot {

/// One sentence of what a seat was told.
struct News {
  /// When it was told: the turn, and the active side's id if only one side was active.
  std::uint32_t turn = 0;
  std::string active_side;
  std::string text;
};

/// What a seat knows of the enemy on joining.
std::vector<News> narrate(const Board& board, const Knowledge& knowledge);

/// Applies an update, and puts it into words. The seat's own orders are left out, and a contact
/// that moves several hexes in view gets one sentence.
std::vector<News> narrate(const Board& board, const v1::Update& update, Knowledge& knowledge);

}  // namespace vedette::bot
