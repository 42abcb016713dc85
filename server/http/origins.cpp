#include "server/http/origins.hpp"

#include <algorithm>

#include <strings.h>

#include "server/net/url/url.hpp"

namespace vedette::host {
namespace {

/// A proxy may leave the port out of Host, as nginx's $host does. If the page that asks is on a
/// host of that name, its port is put back.
std::string host_with_port(const net::Request& head) {
  const std::optional<net::Endpoint> page = net::parse_server_url(head.origin);
  const std::optional<net::Endpoint> named = net::parse_endpoint(head.host, "0");
  const bool lacks_it = page && named && !net::parse_endpoint(head.host) &&
                        ::strcasecmp(page->host.c_str(), named->host.c_str()) == 0;
  const std::string origin = net::plain_origin(head.origin).value_or("");
  return lacks_it && !origin.empty() ? origin.substr(origin.find("//") + 2) : head.host;
}

}  // namespace

bool is_from_another_site(const net::Request& head, std::span<const std::string> allowed) {
  if (head.origin.empty()) return false;
  const std::optional<std::string> origin = net::plain_origin(head.origin);
  if (!origin) return true;
  const std::string host = host_with_port(head);
  // Accept https on a plain connection too, since an unlisted proxy may have terminated TLS.
  const bool is_own = origin == net::plain_origin("https://" + host) ||
                      (!head.is_secure && origin == net::plain_origin("http://" + host));
  return !is_own && std::ranges::count(allowed, *origin) == 0;
}

std::string site_of(const net::Request& head) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]";
  const std::string host = host_with_port(head);
  const bool usable = !host.empty() && host.find_first_not_of(allowed) == std::string::npos;
  return (head.is_secure ? "https://" : "http://") + (usable ? host : "localhost");
}

}  // namespace vedette::host
