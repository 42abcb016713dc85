#pragma once

// Routes that turn other programs' files into parts of a scenario. Each throws InputError.

#include <string>
#include <string_view>

#include "server/game/shard.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

/// `body` is a MapImportRequest in JSON.
net::Response import_foreign_map(Host& host, const std::string& body);
net::Response import_vassal_module(const std::string& body, std::string_view query);
net::Response read_roster(const std::string& body, std::string_view query);
net::Response read_roster_headings(const std::string& body, std::string_view query);

}  // namespace vedette::host
