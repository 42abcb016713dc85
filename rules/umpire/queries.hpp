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

/// What most queries are answered from: what the game was made of, and the asker's own knowledge.
struct QuerySource {
  const Scenario& scenario;
  const GameParameters& parameters;
  const Knowledge& knowledge;
  /// Null will do unless `needs_whole_game`.
  const Game* game = nullptr;
};

/// Whether the query may read another seat's knowledge, or the truth.
bool needs_whole_game(const QuerySource& source, Asker asker, const v1::Query& query);

/// A Replay needs the history in `order_context`.
v1::Reply answer(const QuerySource& source, Asker asker, const v1::Query& query,
                 const OrderContext& order_context);
v1::Reply answer(const Game& game, Asker asker, const v1::Query& query,
                 const OrderContext& order_context);

/// Whether the answer may need `OrderContext::history`.
bool reads_history(const v1::Query& query);

}  // namespace vedette
