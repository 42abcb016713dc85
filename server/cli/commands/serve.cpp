#include <csignal>

#include <fmt/core.h>

#include "rules/umpire/game.hpp"
#include "server/cli/open_files.hpp"
#include "server/cli/output.hpp"
#include "server/cli/own_server.hpp"
#include "server/cli/server_settings.hpp"
#include "server/http/addresses.hpp"
#include "server/session/tokens.hpp"
#include "storage/database.hpp"

namespace vedette::cli {
namespace {

void announce(const net::Server& server, const std::optional<std::string>& made_token,
              bool as_json) {
  const std::string url = server.scheme() + "://" + server.authority();
  // Scripts wait for this line, so it comes first in either form.
  fmt::print("listening on {}\n", url);
  if (as_json) {
    json::object ready{{"url", url}};
    if (made_token) ready["admin_token"] = *made_token;
    print_json(ready);
  } else if (made_token) {
    fmt::print("open the lobby at {}/#{}\n", local_url(server), *made_token);
    fmt::print("admin token (shown only this once): {}\n", *made_token);
  } else {
    fmt::print("open the lobby at {}/\n", local_url(server));
  }
  std::fflush(stdout);
}

void warn_if_exposed(const ServerSettings& settings) {
  constexpr std::size_t shortest_strong_token = 16;
  const net::ServerOptions& network = settings.network;
  const bool is_public =
      host::is_wildcard(network.host) || !host::addresses_behind(network.host).empty();
  if (is_public && !network.tls && network.proxies.empty()) {
    logging::write(
        logging::Level::warning, "no_tls",
        {{"advice", "links can be read on the way; give --tls-cert or --trusted-proxy"}});
  }
  if ((is_public || !network.proxies.empty()) &&
      settings.host.admin_token.size() < shortest_strong_token) {
    logging::write(logging::Level::warning, "weak_admin_token",
                   {{"advice", "use 16 or more random characters"}});
  }
}

}  // namespace

int run(const Serve& command) {
  ServerSettings settings = settings_for(command);
  logging::set_level(settings.log_level);
  std::optional<std::string> made_token;
  if (settings.host.admin_token.empty()) made_token = settings.host.admin_token = host::new_token();
  allow_many_open_files();
  // A closed log, or a limit on file size, should fail a write and not end every game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  {
    host::GameServer server(settings.database, settings.host, settings.network);
    logging::write(logging::Level::info, "started",
                   {{"version", engine_version()}, {"listen", server.network().authority()}});
    warn_if_exposed(settings);
    if (made_token && storage::is_postgres_url(settings.database)) {
      logging::write(logging::Level::warning, "own_admin_token",
                     {{"advice", "give every node the same VEDETTE_ADMIN_TOKEN"}});
    }
    announce(server.network(), made_token, command.json);
    server.network().wait();
  }
  logging::write(logging::Level::info, "stopped");
  return 0;
}

}  // namespace vedette::cli
