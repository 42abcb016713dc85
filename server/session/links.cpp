#include "server/session/links.hpp"

#include <fmt/core.h>

#include "server/session/tokens.hpp"

namespace vedette::host {

v1::SeatLink link_to(const std::string& site, const std::string& game_id, const std::string& name,
                     const std::string& token) {
  v1::SeatLink link;
  link.set_name(name);
  is_invitation(token) ? link.set_invitation(token) : link.set_token(token);
  link.set_url(fmt::format("{}/games/{}#{}", site, game_id, token));
  return link;
}

}  // namespace vedette::host
