#include "clients/cpp/socket/seat_link.hpp"

namespace vedette::bot {

std::optional<SeatLink> parse_seat_link(std::string_view text) {
  const std::optional<net::WebUrl> url = net::parse_web_url(text);
  if (!url || url->segments.size() != 2 || url->segments[0] != "games" ||
      url->segments[1].empty() || url->fragment.empty()) {
    return std::nullopt;
  }
  return SeatLink{url->server, url->segments[1], url->fragment};
}

}  // namespace vedette::bot
