#include "clients/cpp/socket/seat_link.hpp"

#include <charconv>
#include <cstdint>

namespace vedette::bot {
namespace {

bool is_port(std::string_view text) {
  std::uint16_t port = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), port);
  return error == std::errc{} && end == text.end();
}

}  // namespace

std::optional<Address> parse_address(std::string_view text, std::string_view default_port) {
  const std::size_t colon = text.ends_with(']') ? std::string_view::npos : text.rfind(':');
  std::string_view host = text.substr(0, colon);
  const std::string_view port =
      colon == std::string_view::npos ? default_port : text.substr(colon + 1);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  if (host.empty() || !is_port(port)) return std::nullopt;
  return Address{std::string(host), std::string(port)};
}

std::optional<Address> parse_server_url(std::string_view text) {
  const bool is_secure = text.starts_with("https://");
  const std::string_view scheme = is_secure ? "https://" : "http://";
  if (!text.starts_with(scheme)) return std::nullopt;
  text.remove_prefix(scheme.size());
  if (text.ends_with('/')) text.remove_suffix(1);
  if (text.find_first_of("/?#") != std::string_view::npos) return std::nullopt;
  std::optional<Address> server = parse_address(text, is_secure ? "443" : "80");
  if (server) server->is_secure = is_secure;
  return server;
}

std::optional<SeatLink> parse_seat_link(std::string_view text) {
  constexpr std::string_view route = "/games/";
  const std::size_t path = text.rfind(route, text.find('#'));
  const std::size_t fragment = text.find('#', path);
  if (fragment == std::string_view::npos) return std::nullopt;
  const auto server = parse_server_url(text.substr(0, path));
  const std::string_view id = text.substr(path + route.size(), fragment - path - route.size());
  const std::string_view token = text.substr(fragment + 1);
  if (!server || id.empty() || token.empty()) return std::nullopt;
  return SeatLink{*server, std::string(id), std::string(token)};
}

}  // namespace vedette::bot
