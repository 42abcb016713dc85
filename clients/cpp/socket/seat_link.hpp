#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/net/url/url.hpp"

namespace vedette::bot {

/// The parts of http[s]://HOST:PORT/games/{gameId}#{token}.
struct SeatLink {
  net::Endpoint server;
  std::string game_id;
  std::string token;

  bool is_invitation() const { return token.starts_with("invite-"); }
  std::string socket_path() const { return "/v1/games/" + game_id + "/ws"; }
};

std::optional<SeatLink> parse_seat_link(std::string_view text);

}  // namespace vedette::bot
