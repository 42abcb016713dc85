#pragma once

#include <span>
#include <string>

#include "server/net/service.hpp"

namespace vedette::host {

/// Whether a browser sent the request for a page that is neither the server's own nor on one of
/// the `allowed` plain origins.
bool is_from_another_site(const net::Request& head, std::span<const std::string> allowed);

/// The server's origin as the caller addressed it, such as https://example.org, for links.
std::string site_of(const net::Request& head);

}  // namespace vedette::host
