#pragma once

#include <memory>

#include "server/game/shard.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

/// One WebSocket's conversation: a hello, and then orders and queries.
std::unique_ptr<net::Session> open_seat_session(Shard& shard, const net::Upgrade& upgrade,
                                                net::Peer& peer);

}  // namespace vedette::host
