#pragma once

// Answers queries. No query changes the game, and only the referee's queries read the truth.

#include "rules/umpire/game.hpp"
#include "vedette/v1/query.pb.h"

namespace vedette {

struct Asker {
  SeatIndex seat = 0;
  /// True for the seat's holder, and false for a spectator who follows it.
  bool is_holder = true;
};

/// A Replay needs the history in `order_context`.
v1::Reply answer(const Game& game, Asker asker, const v1::Query& query,
                 const OrderContext& order_context);

/// The asker's own transcript, or every seat's if the asker holds a seat and the game is over.
v1::Export export_for(const Game& game, Asker asker, const record::Archive& history);

}  // namespace vedette
