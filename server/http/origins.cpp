#include "server/http/origins.hpp"

#include <algorithm>
#include <cctype>

namespace vedette::host {

std::optional<std::string> plain_origin(std::string_view text) {
  if (text.ends_with('/')) text.remove_suffix(1);
  std::string origin(text);
  std::ranges::transform(origin, origin.begin(), [](unsigned char letter) {
    return static_cast<char>(std::tolower(letter));
  });
  const std::size_t scheme_end = origin.find("://");
  if (scheme_end == std::string::npos || scheme_end + 3 == origin.size() ||
      origin.find_first_of("/?#@* ", scheme_end + 3) != std::string::npos) {
    return std::nullopt;
  }
  if (origin.ends_with(origin.starts_with("https:") ? ":443" : ":80"))
    origin.erase(origin.rfind(':'));
  return origin;
}

bool is_from_another_site(const net::Request& head, std::span<const std::string> allowed) {
  if (head.origin.empty()) return false;
  const std::optional<std::string> origin = plain_origin(head.origin);
  if (!origin) return true;
  // A proxy that has not been named may have taken off the TLS.
  const bool is_own = origin == plain_origin("https://" + head.host) ||
                      (!head.is_secure && origin == plain_origin("http://" + head.host));
  return !is_own && std::ranges::count(allowed, *origin) == 0;
}

}  // namespace vedette::host
