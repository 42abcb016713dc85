#pragma once

// For the commands that run a server.

#include <string>

#include "server/game_server.hpp"
#include "server/net/url/url.hpp"

namespace vedette::cli {

/// Options for a server that runs until a signal. Throws InputError unless `listen` is HOST:PORT.
net::ServerOptions options_for(const std::string& listen);

/// The address at which a client on the same machine reaches the server.
net::Endpoint local_endpoint(const net::Server& server);
std::string local_url(const net::Server& server);

}  // namespace vedette::cli
