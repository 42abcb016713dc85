#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "server/net/service.hpp"

namespace vedette::host {

/// As a browser would send it: in lower case, with no path or usual port. Nothing if it is not an
/// origin.
std::optional<std::string> plain_origin(std::string_view text);

/// Whether a browser sent the request for a page that is neither the server's own nor on one of
/// the `allowed` plain origins.
bool is_from_another_site(const net::Request& head, std::span<const std::string> allowed);

}  // namespace vedette::host
