#include <fmt/core.h>

#include "clients/cli/local_game.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/text/quoting.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/own_server.hpp"
#include "server/files/scratch_folder.hpp"
#include "server/net/url/url.hpp"
#include "server/ops/log.hpp"
#include "server/session/tokens.hpp"

namespace vedette::cli {
namespace {

/// A bot for every seat of every other side.
std::string bots_against(const Scenario& scenario, const std::string& side) {
  std::string query;
  for (const Seat& seat : scenario.public_rules.seats) {
    if (seat.is_referee() || seat.side == side) continue;
    query += query.empty() ? "?bot=" : "&bot=";
    query += net::percent_encoded(seat.name);
  }
  return query;
}

/// Where the side has commanders too, it is a hot-seat link.
std::string players_link(const v1::CreatedGame& game) {
  std::string link;
  for (const v1::SeatLink& seat : game.seats()) {
    if (seat.name() != referee_name) link += link.empty() ? seat.url() : "+" + seat.token();
  }
  return link;
}

}  // namespace

int run(const Play& command) {
  const SourceFile packed{command.scenario, packed_scenario(command.scenario)};
  const auto scenario = read_scenario(packed);
  const Side& side =
      scenario->sides[command.side.empty() ? 0 : side_named(*scenario, command.side)];
  logging::set_level(logging::Level::warning);
  const ScratchFolder folder;
  const std::string token = host::new_token();
  host::Settings settings;
  settings.admin_token = token;
  settings.lets_players_play_again = true;
  host::GameServer server(
      command.database.empty() ? (folder / "play.db").string() : command.database,
      std::move(settings), options_for(command.listen));
  const v1::CreatedGame game =
      create_game(server.network(), token, packed.text, bots_against(*scenario, side.id));
  fmt::print("{}\n\nOpen this link to play {} against the bot:\n  {}\n\n",
             printable(scenario->title), printable(side.name.empty() ? side.id : side.name),
             players_link(game));
  fmt::print("The referee's view, which hides nothing:\n  {}\n", game.seats(1).url());
  fmt::print("The lobby, for other scenarios and other players:\n  {}/#{}\n\n",
             local_url(server.network()), token);
  fmt::print("Ctrl-C stops the server.{}\n",
             command.database.empty() ? " Its games go with it, unless you pass --db FILE." : "");
  std::fflush(stdout);
  server.network().wait();
  return 0;
}

}  // namespace vedette::cli
