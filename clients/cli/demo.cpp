#include <future>
#include <map>

#include <fmt/core.h>

#include "clients/cli/local_game.hpp"
#include "clients/cpp/socket/remote_play.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/text/quoting.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/own_server.hpp"
#include "server/files/scratch_folder.hpp"
#include "server/ops/log.hpp"
#include "server/session/tokens.hpp"

namespace vedette::cli {
namespace {

using Transcript = std::vector<bot::News>;

Transcript play_seat(net::Server& server, const std::string& url) try {
  Transcript transcript;
  bot::play(*bot::parse_seat_link(url), [&](const bot::News& news) { transcript.push_back(news); });
  return transcript;
} catch (...) {
  // The other bots would wait for this one for ever.
  server.stop();
  throw;
}

/// Prints turn by turn, so that what the sides were told can be compared.
void print(const Scenario& scenario, const std::vector<Transcript>& transcripts) {
  std::map<std::pair<std::uint32_t, std::optional<SideIndex>>, std::string> pages;
  for (const Viewer viewer : scenario.viewers()) {
    // The referee's seat, which comes before the commanders', has no bot.
    for (const bot::News& news :
         transcripts[viewer > referee_seat(scenario) ? viewer - 1 : viewer]) {
      std::string& page = pages[{news.turn, scenario.find_side(news.active_side)}];
      const std::string heading = fmt::format("  {} is told:\n", scenario.seat(viewer).name);
      if (page.find(heading) == std::string::npos) page += heading;
      page += fmt::format("    {}\n", news.text);
    }
  }
  for (const auto& [when, page] : pages) {
    const auto& [turn, side] = when;
    fmt::print("\n{}, {} to play\n{}", turn == 0 ? "Deployment" : fmt::format("Turn {}", turn),
               side ? scenario.sides[*side].id : "all", page);
  }
}

}  // namespace

int run(const Demo& command) {
  const SourceFile packed{command.scenario, packed_scenario(command.scenario)};
  const auto scenario = read_scenario(packed);
  if (scenario->public_rules.review || scenario->public_rules.referee_combat) {
    throw InputError("vedette: this scenario needs a referee; try `vedette selfplay` or `serve`");
  }
  logging::set_level(logging::Level::warning);
  const ScratchFolder folder;
  const std::string token = host::new_token();
  host::Settings settings;
  settings.admin_token = token;
  // Only our own bots play.
  settings.answer_delay = {};
  host::GameServer server(folder / "demo.db", settings, {});
  net::Server& network = server.network();
  const v1::CreatedGame game = create_game(network, token, packed.text);
  fmt::print("{}\nA bot plays each side, through a server on http://{}\n",
             printable(scenario->title), network.authority());

  std::vector<std::future<Transcript>> bots;
  for (const v1::SeatLink& seat : game.seats()) {
    if (seat.name() == referee_name) continue;
    bots.push_back(std::async(std::launch::async, play_seat, std::ref(network), seat.url()));
  }
  std::vector<Transcript> transcripts;
  transcripts.reserve(bots.size());
  for (auto& each : bots) transcripts.push_back(each.get());
  print(*scenario, transcripts);
  return 0;
}

}  // namespace vedette::cli
