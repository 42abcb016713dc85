#include "clients/load/load.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <deque>

#include "clients/load/http.hpp"
#include "clients/load/load_game.hpp"

namespace vedette::load {
namespace {

/// Few enough to fit in the server's listen backlog.
constexpr std::size_t games_opened_at_once = 20;

Clock::duration span_of(double seconds) {
  return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

double percentile(std::vector<float>& values, double share) {
  const double rank = std::ceil(share * static_cast<double>(values.size()));
  const auto wanted = values.begin() + static_cast<std::ptrdiff_t>(rank) - 1;
  std::ranges::nth_element(values, wanted);
  return *wanted;
}

/// Behind a proxy the metrics are one node's, so its costs are shared among its own orders and
/// games. Nothing if they came from different nodes, or that node had none of the games.
std::optional<ServerFigures> server_figures(const Usage& idle, const Usage& open, const Usage& warm,
                                            const Usage& played) {
  const double games = open.open_games - idle.open_games;
  const double orders = played.orders - warm.orders;
  const bool is_one_node = idle.started == open.started && open.started == warm.started &&
                           warm.started == played.started;
  if (!is_one_node || games <= 0 || orders <= 0) return std::nullopt;
  const auto kib_per_game = [&](const Usage& then) {
    return (then.resident_bytes - idle.resident_bytes) / 1024 / games;
  };
  return ServerFigures{(played.cpu_seconds - warm.cpu_seconds) * 1e6 / orders, kib_per_game(open),
                       kib_per_game(played)};
}

class Tournament {
 public:
  Tournament(const net::Endpoint& server, const std::string& admin_token, const Workload& workload)
      : server_(server), admin_token_(admin_token), workload_(workload), sockets_(server) {}

  Figures run() {
    const std::optional<Usage> idle = usage();
    open_games();
    const std::optional<Usage> open = usage();
    put_out_of_step();
    play_for(workload_.warmup_seconds);
    const std::optional<Usage> warm = usage();
    Figures figures = time_play();
    if (const std::optional<Usage> played = usage(); idle && open && warm && played) {
      figures.server = server_figures(*idle, *open, *warm, *played);
    }
    for (LoadGame& game : games_) game.conclude();
    settle();
    for (const LoadGame& game : games_) figures.wrong_views += game.wrong_views();
    return figures;
  }

 private:
  std::optional<Usage> usage() const { return usage_of(server_, admin_token_); }

  void settle() {
    sockets_.run_until([this] { return busy_ == 0; });
  }

  void open_games() {
    for (std::uint32_t number = 0; number < workload_.games; ++number) {
      const Skirmish script(number % workload_.scenarios + 1, number + 1);
      v1::CreatedGame created =
          create_game(server_, admin_token_, script.scenario(), workload_.keeps_answer_delay);
      games_.emplace_back(sockets_, busy_, std::move(created), script).connect();
      if (busy_ == games_opened_at_once) settle();
    }
    settle();
  }

  /// Staggers the games. Otherwise all would end their phases at once, which real games do not.
  void put_out_of_step() {
    period_ = {Clock::time_point::max(), {}, {}};
    std::uint64_t started = 0;
    for (LoadGame& game : games_) {
      game.play(period_, Clock::now(), started++ % (2 * Skirmish::orders_per_phase));
    }
    settle();
  }

  /// At a set rate, the games' orders are spread evenly.
  void play_for(double seconds) {
    const Clock::time_point start = Clock::now();
    period_ = {start + span_of(seconds), span_of(workload_.rate > 0 ? 1 / workload_.rate : 0), {}};
    std::uint32_t started = 0;
    for (LoadGame& game : games_) {
      game.play(period_, start + period_.interval * started++ / workload_.games, UINT64_MAX);
    }
    settle();
  }

  Figures time_play() {
    const std::uint64_t bytes_before = sockets_.bytes_received();
    const std::clock_t cpu_before = std::clock();
    const Clock::time_point start = Clock::now();
    play_for(workload_.seconds);
    const double elapsed = std::chrono::duration<double>(Clock::now() - start).count();
    const double cpu_us = static_cast<double>(std::clock() - cpu_before) * 1e6 / CLOCKS_PER_SEC;
    if (period_.waits_ms.empty()) {
      throw std::runtime_error("no order was timed; shorten the warm-up, or allow more seconds");
    }
    const auto orders = static_cast<double>(period_.waits_ms.size());
    return {
        .seconds = workload_.rate > 0 ? std::max(elapsed, workload_.seconds) : elapsed,
        .orders = period_.waits_ms.size(),
        .moves = period_.moves,
        .resent = period_.resent,
        .p50_ms = percentile(period_.waits_ms, 0.5),
        .p99_ms = percentile(period_.waits_ms, 0.99),
        .bytes_per_order = static_cast<double>(sockets_.bytes_received() - bytes_before) / orders,
        .own_cpu_us_per_order = cpu_us / orders,
        .server = std::nullopt};
  }

  const net::Endpoint& server_;
  const std::string& admin_token_;
  Workload workload_;
  SocketPool sockets_;
  std::size_t busy_ = 0;
  PlayPeriod period_;
  std::deque<LoadGame> games_;
};

}  // namespace

Figures measure(const net::Endpoint& server, const std::string& admin_token,
                const Workload& workload) {
  return Tournament(server, admin_token, workload).run();
}

}  // namespace vedette::load
