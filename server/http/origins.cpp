#include "server/http/origins.hpp"

#include <algorithm>

#include "server/net/url/url.hpp"

namespace vedette::host {

bool is_from_another_site(const net::Request& head, std::span<const std::string> allowed) {
  if (head.origin.empty()) return false;
  const std::optional<std::string> origin = net::plain_origin(head.origin);
  if (!origin) return true;
  // Accept https on a plain connection too, since an unlisted proxy may have terminated TLS.
  const bool is_own = origin == net::plain_origin("https://" + head.host) ||
                      (!head.is_secure && origin == net::plain_origin("http://" + head.host));
  return !is_own && std::ranges::count(allowed, *origin) == 0;
}

}  // namespace vedette::host
