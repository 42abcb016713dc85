#include "clients/bot/bot.hpp"

#include <fmt/core.h>

#include "rules/formats/source.hpp"
#include "server/cli/commands.hpp"

namespace vedette::cli {

int run(const Bot& command) {
  const auto link = bot::parse_seat_link(command.link);
  if (!link) {
    throw InputError(
        "vedette: that is not a seat's link; give all of 'http://HOST:PORT/games/ID#TOKEN'");
  }
  bot::play(*link, [](const bot::News& news) {
    fmt::print("turn {}: {}\n", news.turn, news.text);
    std::fflush(stdout);
  });
  return 0;
}

}  // namespace vedette::cli
