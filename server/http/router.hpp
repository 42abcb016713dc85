#pragma once

#include <memory>

#include "server/game/shard.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

/// Serves `routes()` on one thread. `host` must outlive it.
std::unique_ptr<net::Service> make_service(Host& host, net::EventLoop loop);

}  // namespace vedette::host
