#pragma once

#include "server/game/shared_game.hpp"
#include "server/session/rate_limiter.hpp"

namespace vedette::host {

/// Counts the client's request against its link's allowance. Returns the refusal if it is over.
std::optional<std::string> rate_limit_refusal(Host& host, RateLimiter& limiter,
                                              const Client& client,
                                              const google::protobuf::Message& request);

/// Gives the order its one answer, and carries it out if it is new and legal. It needs the open
/// game's lock. While storage is failing, `can_store` is false.
Task<> take_order(SharedGame& shared, Client& client, RateLimiter& limiter, const v1::Order& order,
                  bool can_store);

}  // namespace vedette::host
