#include "server/host/links.hpp"

#include <fmt/core.h>

namespace vedette::host {

v1::SeatLink link_to(const std::string& authority, const std::string& game_id,
                     const std::string& name, const std::string& token) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
  const bool usable =
      !authority.empty() && authority.find_first_not_of(allowed) == std::string::npos;
  v1::SeatLink link;
  link.set_name(name);
  link.set_token(token);
  link.set_url(
      fmt::format("http://{}/games/{}#{}", usable ? authority : "localhost", game_id, token));
  return link;
}

}  // namespace vedette::host
