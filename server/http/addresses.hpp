#pragma once

#include <string>
#include <vector>

namespace vedette::host {

/// Whether listening there means listening on every interface.
bool is_wildcard(const std::string& host);

/// Where other machines may find a server that listens on this host, as it would stand in a URL.
std::vector<std::string> addresses_behind(const std::string& host);

}  // namespace vedette::host
