#pragma once

// What a scenario editor may ask. Each answer follows from the request alone.

#include <string>

#include "server/game/shard.hpp"

namespace vedette::host {

net::Response list_starters();
/// `body` is a TrialRequest in JSON. Throws as `read_upload` does.
net::Response try_scenario(Host& host, const std::string& body);
net::Response read_roster(const std::string& body, bool is_on_a_table);

}  // namespace vedette::host
