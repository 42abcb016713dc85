#pragma once

#include <string>

#include "server/net/server.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::cli {

/// Creates a game on an in-process server, over HTTP as any other client would.
v1::CreatedGame create_game(const net::Server& server, const std::string& admin_token,
                            const std::string& scenario, const std::string& query = "");

}  // namespace vedette::cli
