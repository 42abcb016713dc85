#pragma once

// Answers to questions. None changes the game, and only the referee's read the truth.

#include "rules/umpire/game.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

struct Asker {
  SeatIndex seat = 0;
  /// It holds the seat, and is not just following it.
  bool is_holder = true;
};

/// A Replay needs the history in `order_context`.
v1::Reply answer(const Game& game, Asker asker, const v1::Query& query,
                 const OrderContext& order_context);

/// The asker's own transcript. For one who holds a seat in a finished game, everyone's.
v1::Export export_for(const Game& game, Asker asker, const record::Archive& history);

}  // namespace vedette
