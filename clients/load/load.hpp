#pragma once

// Plays many games of skirmish against a server, and measures it.

#include <cstdint>
#include <optional>
#include <string>

#include "clients/cpp/socket/transport.hpp"

namespace vedette::load {

struct Workload {
  std::uint32_t games = 0;
  /// How many distinct openings the games cycle through. Game n takes its orders from seed n.
  std::uint32_t scenarios = 0;
  double warmup_seconds = 0;
  double seconds = 0;
  /// Orders a second in each game, or 0 for as many as the server answers.
  double rate = 0;
  /// If so, a game waits that long for each answer, and it takes many games to keep a server busy.
  bool keeps_answer_delay = false;
};

struct ServerFigures {
  double cpu_us_per_order = 0;
  /// How much its resident memory had grown once every seat had its snapshot, and after play.
  double kib_per_open_game = 0;
  double kib_per_played_game = 0;
};

/// Measurements of the play after the warm-up.
struct Figures {
  double seconds = 0;
  std::uint64_t orders = 0;
  /// The orders that are not the end of a phase.
  std::uint64_t moves = 0;
  std::uint64_t resent = 0;
  double p50_ms = 0;
  double p99_ms = 0;
  /// Received by both seats.
  double bytes_per_order = 0;
  double own_cpu_us_per_order = 0;
  std::optional<ServerFigures> server;
  /// How many seats ended with a view that differs from the one the workload expects.
  std::uint64_t wrong_views = 0;

  double orders_per_second() const { return static_cast<double>(orders) / seconds; }
};

/// The games stay on the server, conceded. Throws std::runtime_error if it cannot finish.
Figures measure(const net::Endpoint& server, const std::string& admin_token,
                const Workload& workload);

}  // namespace vedette::load
