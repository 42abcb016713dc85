#include <csignal>
#include <cstdlib>

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "clients/bot/seat_link.hpp"
#include "rules/board/quoting.hpp"
#include "rules/formats/source.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"
#include "server/cli/own_server.hpp"
#include "server/host/tokens.hpp"

namespace vedette::cli {
namespace {

/// The usual soft limit of 1,024 descriptors is far below the limit on connections.
void allow_many_connections() {
  rlimit files{};
  if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &files);
}

void announce(const net::Server& server, const std::optional<std::string>& made_token,
              bool as_json) {
  const std::string url = "http://" + server.authority();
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

}  // namespace

int run(const Serve& command) {
  net::ServerOptions options = options_for(command.listen);
  options.threads = command.threads;
  const char* const given = ::secure_getenv("VEDETTE_ADMIN_TOKEN");
  const bool was_given = given != nullptr && *given != '\0';
  const std::string token = was_given ? given : host::new_token();
  for (const std::string& each : command.webhook_hosts) {
    if (bot::parse_address(each, "0") && each.find_first_of("/@* ") == std::string::npos) continue;
    throw InputError(fmt::format(
        "vedette: --webhook-host is {}; give HOST or HOST:PORT, as in hooks.example.org",
        quote(each)));
  }
  allow_many_connections();
  // A closed log, or a limit on file size, should fail a write and not end every game.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  {
    host::GameServer server(command.database, token, options, command.webhook_hosts,
                            rules_among(command.rule_files));
    announce(server.network(), was_given ? std::nullopt : std::optional(token), command.json);
    server.network().wait();
  }
  spdlog::info("stopped");
  return 0;
}

}  // namespace vedette::cli
