#include <fmt/core.h>

#include "clients/cpp/socket/remote_play.hpp"
#include "rules/text/source.hpp"
#include "server/cli/commands.hpp"
#include "server/session/tokens.hpp"

namespace vedette::cli {

int run(const Bot& command) {
  const auto link = bot::parse_seat_link(command.link);
  if (!link) {
    throw InputError(
        "vedette: that is not a seat's link; give all of 'http://HOST:PORT/games/ID#TOKEN'");
  }
  const auto print = [](const bot::News& news) {
    fmt::print("turn {}: {}\n", news.turn, news.text);
    std::fflush(stdout);
  };
  bot::play(*link, print, {std::chrono::seconds(command.patience_seconds), host::new_token()});
  return 0;
}

}  // namespace vedette::cli
