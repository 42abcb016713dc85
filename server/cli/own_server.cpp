#include "server/cli/own_server.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "server/http/addresses.hpp"

namespace vedette::cli {

net::ServerOptions options_for(const std::string& listen) {
  const auto address = net::parse_endpoint(listen);
  if (!address) {
    throw InputError(fmt::format("vedette: --listen is {}; give HOST:PORT, as in 127.0.0.1:8420",
                                 quote(listen)));
  }
  net::ServerOptions options;
  options.host = address->host;
  options.port = static_cast<std::uint16_t>(std::stoi(address->port));
  options.stop_on_signals = true;
  return options;
}

net::Endpoint local_endpoint(const net::Server& server) {
  net::Endpoint endpoint = net::parse_endpoint(server.authority()).value();
  if (host::is_wildcard(endpoint.host)) endpoint.host = "localhost";
  return endpoint;
}

std::string local_url(const net::Server& server) {
  return server.scheme() + "://" + net::authority_of(local_endpoint(server));
}

}  // namespace vedette::cli
