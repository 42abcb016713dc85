#pragma once

// URLs and their parts, for the server and its clients. It keeps Boost.URL out of other files.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::net {

/// Where a server listens.
struct Endpoint {
  std::string host;
  std::string port;
  /// Whether to use TLS, with a certificate that the system trusts.
  bool is_secure = false;
};

/// An http or https URL.
struct WebUrl {
  Endpoint server;
  /// These three keep their percent escapes.
  std::vector<std::string> segments;
  std::string query;
  std::string fragment;
};

struct QueryParameter {
  std::string key;
  /// Nothing if there was no equals sign.
  std::optional<std::string> value;
};

/// HOST:PORT, with brackets around an IPv6 address.
std::string authority_of(const Endpoint& server);

/// Parses HOST:PORT. The port is required unless there is a `default_port`.
std::optional<Endpoint> parse_endpoint(std::string_view text, std::string_view default_port = {});
std::optional<WebUrl> parse_web_url(std::string_view text);
/// http[s]://HOST[:PORT], and at most a slash after that.
std::optional<Endpoint> parse_server_url(std::string_view text);

/// Decodes as for an HTML form. Nothing if a percent escape is invalid.
std::optional<std::vector<QueryParameter>> parse_query(std::string_view query);
/// For a query's key or value.
std::string percent_encoded(std::string_view text);

/// Normalizes an origin as a browser would send it: lower case, with no path or default port.
/// Nothing if it is not an origin.
std::optional<std::string> plain_origin(std::string_view text);

}  // namespace vedette::net
