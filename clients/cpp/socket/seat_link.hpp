#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "clients/cpp/socket/transport.hpp"

namespace vedette::bot {

/// The parts of http[s]://HOST:PORT/games/{gameId}#{token}.
struct SeatLink {
  Address server;
  std::string game_id;
  std::string token;

  bool is_invitation() const { return token.starts_with("invite-"); }
  std::string socket_path() const { return "/v1/games/" + game_id + "/ws"; }
};

/// HOST:PORT, or [HOST]:PORT for IPv6. Without `default_port`, the port must be there.
std::optional<Address> parse_address(std::string_view text, std::string_view default_port = {});
/// http[s]://HOST[:PORT], and at most a slash after that.
std::optional<Address> parse_server_url(std::string_view text);
std::optional<SeatLink> parse_seat_link(std::string_view text);

}  // namespace vedette::bot
