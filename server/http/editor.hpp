#pragma once

// The scenario editor's endpoints. They are stateless: each answer depends only on the request.

#include <string>

#include "server/game/shard.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

net::Response list_starters();
/// `body` is a TrialRequest in JSON. Throws as `read_upload` does.
net::Response try_scenario(Host& host, const std::string& body);
/// Its text. Throws Malformed.
net::Response send_bundled_scenario(std::string_view query);

}  // namespace vedette::host
