#include "clients/load/load.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/open_files.hpp"
#include "server/cli/output.hpp"
#include "server/cli/server_settings.hpp"
#include "server/net/url/url.hpp"

namespace vedette::cli {
namespace {

void print_figures_as_json(const load::Workload& workload, const load::Figures& figures) {
  json::object all{{"games", workload.games},
                   {"seconds", figures.seconds},
                   {"orders", figures.orders},
                   {"moves", figures.moves},
                   {"resent", figures.resent},
                   {"orders_per_second", figures.orders_per_second()},
                   {"p50_ms", figures.p50_ms},
                   {"p99_ms", figures.p99_ms},
                   {"bytes_per_order", figures.bytes_per_order},
                   {"load_cpu_us_per_order", figures.own_cpu_us_per_order},
                   {"wrong_views", figures.wrong_views}};
  if (figures.server) {
    all["server_cpu_us_per_order"] = figures.server->cpu_us_per_order;
    all["server_kib_per_open_game"] = figures.server->kib_per_open_game;
    all["server_kib_per_played_game"] = figures.server->kib_per_played_game;
  }
  print_json(all);
}

void print_figures(const load::Workload& workload, const load::Figures& figures) {
  fmt::print("{} in {:.1f} seconds, in {}.\n", count_of(figures.orders, "order"), figures.seconds,
             count_of(workload.games, "game"));
  std::vector<std::vector<std::string>> rows{
      {"Orders a second", fmt::format("{:.0f}", figures.orders_per_second())},
      {"Wait for an answer",
       fmt::format("{:.2f} ms at p50, {:.2f} ms at p99", figures.p50_ms, figures.p99_ms)},
      {"Bytes per order", fmt::format("{:.0f}, to both seats", figures.bytes_per_order)},
      {"Own CPU per order", fmt::format("{:.1f} µs", figures.own_cpu_us_per_order)}};
  if (const auto& server = figures.server) {
    rows.push_back({"Server's CPU per order", fmt::format("{:.1f} µs", server->cpu_us_per_order)});
    rows.push_back({"Server's memory per game",
                    fmt::format("{:.0f} KiB when open, {:.0f} KiB after play",
                                server->kib_per_open_game, server->kib_per_played_game)});
  }
  if (figures.resent > 0) rows.push_back({"Put off and resent", std::to_string(figures.resent)});
  rows.push_back({"Wrong views", fmt::format("{} of {}", figures.wrong_views, 2 * workload.games)});
  print_table(rows);
}

}  // namespace

int run(const Load& command) {
  const std::optional<net::Endpoint> server = net::parse_server_url(command.url);
  if (!server) {
    throw InputError("vedette: that is not a server's address; give it as http://HOST:PORT");
  }
  const std::string admin_token = admin_token_from(command.admin_token_file);
  if (admin_token.empty()) {
    throw InputError(
        "vedette: creating games takes the server's admin token; give it in VEDETTE_ADMIN_TOKEN "
        "or --admin-token-file");
  }
  const std::uint64_t needed = 2 * std::uint64_t{command.games} + 20;
  if (const std::uint64_t allowed = allow_many_open_files(); needed > allowed) {
    throw InputError(fmt::format("vedette: {} need {} open files, but `ulimit -Hn` allows {}",
                                 count_of(command.games, "game"), needed, allowed));
  }
  const load::Workload workload{.games = command.games,
                                .scenarios = command.scenarios,
                                .warmup_seconds = command.warmup_seconds,
                                .seconds = command.seconds,
                                .rate = command.rate,
                                .keeps_answer_delay = command.delayed};
  const load::Figures figures = load::measure(*server, admin_token, workload);
  (command.json ? print_figures_as_json : print_figures)(workload, figures);
  return figures.wrong_views == 0 ? 0 : exit_failed;
}

}  // namespace vedette::cli
