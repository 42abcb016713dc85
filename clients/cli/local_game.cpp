#include "clients/cli/local_game.hpp"

#include <google/protobuf/util/json_util.h>

#include "clients/cpp/socket/transport.hpp"
#include "rules/text/quoting.hpp"
#include "server/cli/own_server.hpp"

namespace vedette::cli {

v1::CreatedGame create_game(const net::Server& server, const std::string& admin_token,
                            const std::string& scenario, const std::string& query) {
  const bot::HttpResponse response =
      bot::fetch(local_endpoint(server), {"POST", "/v1/games" + query, admin_token, scenario});
  v1::CreatedGame created;
  if (!google::protobuf::util::JsonStringToMessage(response.body, &created).ok()) {
    throw std::runtime_error("the server made no game: " + printable(response.body));
  }
  return created;
}

}  // namespace vedette::cli
