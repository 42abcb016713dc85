#pragma once

#include <string>
#include <vector>

namespace vedette::host {

/// Whether listening on `host` means listening on every interface.
bool is_wildcard(const std::string& host);

/// The addresses, in URL form, at which other machines may reach a server listening on `host`.
std::vector<std::string> addresses_behind(const std::string& host);

}  // namespace vedette::host
