#include "server/net/url/url.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <boost/url.hpp>

namespace vedette::net {
namespace {

namespace urls = boost::urls;

/// URL syntax allows any run of digits as a port, or none, so check the range here.
bool is_port(std::string_view text) {
  std::uint16_t port = 0;
  return std::from_chars(text.begin(), text.end(), port).ec == std::errc{};
}

/// Boost 1.81 refuses a name such as 10.0.0.1.nip.io, which it takes for an IPv4 address and junk.
/// With its first digit escaped, a host is read as a name, and decodes to the same text.
std::string with_host_as_name(std::string_view text) {
  const std::size_t scheme_end = text.find("://");
  const std::size_t host = scheme_end == std::string_view::npos ? 0 : scheme_end + 3;
  const bool starts_with_a_digit = host < text.size() && urls::grammar::digit_chars(text[host]);
  return std::string(text).insert(host, starts_with_a_digit ? "%3" : "");
}

std::optional<Endpoint> endpoint_in(const urls::authority_view& authority,
                                    std::string_view default_port) {
  const std::string_view port =
      authority.has_port() ? std::string_view(authority.port()) : default_port;
  if (authority.has_userinfo() || authority.encoded_host().empty() || !is_port(port))
    return std::nullopt;
  return Endpoint{authority.host_address(), std::string(port)};
}

std::string_view usual_port(const urls::url_view& url) {
  return url.scheme_id() == urls::scheme::https ? "443" : "80";
}

}  // namespace

std::string authority_of(const Endpoint& server) {
  const bool is_ipv6 = server.host.find(':') != std::string::npos;
  return (is_ipv6 ? "[" + server.host + "]" : server.host) + ":" + server.port;
}

std::optional<Endpoint> parse_endpoint(std::string_view text, std::string_view default_port) {
  std::string escaped = with_host_as_name(text);
  // A link-local address names its interface, as in [fe80::1%eth0], which a URL has no room for.
  const std::size_t zone_at =
      text.starts_with('[') ? text.substr(0, text.find(']')).find('%') : std::string_view::npos;
  std::string zone;
  if (zone_at != std::string_view::npos) {
    zone = text.substr(zone_at, text.find(']', zone_at) - zone_at);
    escaped.erase(zone_at, zone.size());
  }
  const auto authority = urls::parse_authority(escaped);
  std::optional<Endpoint> endpoint =
      authority ? endpoint_in(*authority, default_port) : std::nullopt;
  if (endpoint) endpoint->host += zone;
  return endpoint;
}

std::optional<WebUrl> parse_web_url(std::string_view text) {
  const std::string escaped = with_host_as_name(text);
  const auto url = urls::parse_uri(escaped);
  if (!url) return std::nullopt;
  const bool is_secure = url->scheme_id() == urls::scheme::https;
  if (!is_secure && url->scheme_id() != urls::scheme::http) return std::nullopt;
  auto server = parse_endpoint(url->encoded_authority(), usual_port(*url));
  if (!server) return std::nullopt;
  server->is_secure = is_secure;
  WebUrl parts{
      *server, {}, std::string(url->encoded_query()), std::string(url->encoded_fragment())};
  for (const auto segment : url->encoded_segments()) parts.segments.emplace_back(segment);
  return parts;
}

std::optional<Endpoint> parse_server_url(std::string_view text) {
  const auto url = parse_web_url(text);
  const bool is_bare = url && url->segments.empty() && url->query.empty() && url->fragment.empty();
  return is_bare ? std::optional(url->server) : std::nullopt;
}

std::optional<std::vector<QueryParameter>> parse_query(std::string_view query) {
  const auto escaped = urls::make_pct_string_view(query);
  if (!escaped) return std::nullopt;
  // Unlike Boost's parser, this accepts the unescaped characters that curl sends as typed.
  urls::url url;
  url.set_encoded_query(*escaped);
  std::vector<QueryParameter> parameters;
  for (const urls::param& each : url.params()) {
    parameters.push_back({each.key, each.has_value ? std::optional(each.value) : std::nullopt});
  }
  // An empty query, or one that ends in an ampersand, has no last parameter.
  if (!parameters.empty() && (query.empty() || query.ends_with('&'))) parameters.pop_back();
  return parameters;
}

std::string percent_encoded(std::string_view text) {
  return urls::encode(text, urls::unreserved_chars);
}

std::optional<std::string> plain_origin(std::string_view text) {
  std::string origin(text.substr(0, text.size() - (text.ends_with('/') ? 1 : 0)));
  std::ranges::transform(origin, origin.begin(), urls::grammar::to_lower);
  const std::string escaped = with_host_as_name(origin);
  const auto url = urls::parse_uri(escaped);
  // Reject a wildcard, which would be taken as a literal name and never match.
  if (!url || url->encoded_origin() != escaped || url->has_userinfo() ||
      url->encoded_host().empty() || origin.find('*') != std::string::npos) {
    return std::nullopt;
  }
  if (std::string_view(url->port()) == usual_port(*url)) origin.erase(origin.rfind(':'));
  return origin;
}

}  // namespace vedette::net
