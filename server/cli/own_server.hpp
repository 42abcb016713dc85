#pragma once

// For the commands that run a server.

#include <string>

#include "server/game_server.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::cli {

/// For a server that runs until it gets a signal. Throws InputError unless `listen` is HOST:PORT.
net::ServerOptions options_for(const std::string& listen);

/// Where a browser on this machine finds it.
std::string local_url(const net::Server& server);

v1::CreatedGame create_game(const net::Server& server, const std::string& admin_token,
                            const std::string& scenario, const std::string& query = "");

}  // namespace vedette::cli
