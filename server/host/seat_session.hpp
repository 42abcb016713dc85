#pragma once

#include <memory>
#include <string>

#include "server/host/codec.hpp"
#include "server/host/shard.hpp"

namespace vedette::host {

/// One WebSocket's conversation: a hello, and then orders.
std::unique_ptr<net::Session> open_seat_session(Shard& shard, std::string game_id, net::Peer& peer,
                                                Encoding encoding);

}  // namespace vedette::host
