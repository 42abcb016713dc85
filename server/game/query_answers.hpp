#pragma once

#include "server/game/shared_game.hpp"

namespace vedette::host {

/// Whether the client's own view is enough for the query, so that it need not wait for the game.
bool can_answer_from_view(const Client& client, const v1::Query& query);

/// Needs no lock. The queries of one link take turns by `turns`, or they could fill the pool.
Task<> answer_from_view(const SharedGame& shared, Client& client, const v1::Query& query,
                        AsyncMutex& turns);

/// Needs the open game's lock. It lets go of that early if a new view for the client will do.
Task<> answer_from_game(SharedGame& shared, AsyncMutex::Lock& lock, Client& client,
                        const v1::Query& query, AsyncMutex& turns);

void refuse_query(Client& client, const v1::Query& query, v1::RejectionCode code, std::string text);

}  // namespace vedette::host
