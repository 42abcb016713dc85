#include "server/session/links.hpp"

#include <fmt/core.h>

namespace vedette::host {

std::string site_of(const std::string& host, bool is_secure) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
  const bool usable = !host.empty() && host.find_first_not_of(allowed) == std::string::npos;
  return (is_secure ? "https://" : "http://") + (usable ? host : "localhost");
}

v1::SeatLink link_to(const std::string& site, const std::string& game_id, const std::string& name,
                     const std::string& token) {
  v1::SeatLink link;
  link.set_name(name);
  link.set_token(token);
  link.set_url(fmt::format("{}/games/{}#{}", site, game_id, token));
  return link;
}

}  // namespace vedette::host
