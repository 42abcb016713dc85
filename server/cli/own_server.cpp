#include "server/cli/own_server.hpp"

#include <fmt/core.h>
#include <google/protobuf/util/json_util.h>

#include "rules/text/quoting.hpp"
#include "server/http/addresses.hpp"
#include "server/net/url/url.hpp"

namespace vedette::cli {
namespace {

std::string local_authority(const net::Server& server) {
  const net::Endpoint address = net::parse_endpoint(server.authority()).value();
  return host::is_wildcard(address.host) ? "localhost:" + address.port : server.authority();
}

}  // namespace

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

std::string local_url(const net::Server& server) {
  return server.scheme() + "://" + local_authority(server);
}

v1::CreatedGame create_game(const net::Server& server, const std::string& admin_token,
                            const std::string& scenario, const std::string& query) {
  const bot::HttpResponse response =
      bot::fetch(net::parse_endpoint(local_authority(server)).value(),
                 {"POST", "/v1/games" + query, admin_token, scenario});
  v1::CreatedGame created;
  if (!google::protobuf::util::JsonStringToMessage(response.body, &created).ok()) {
    throw std::runtime_error("the server made no game: " + printable(response.body));
  }
  return created;
}

}  // namespace vedette::cli
