#pragma once

// The load generator's HTTP requests.

#include <optional>
#include <string>

#include "clients/cpp/socket/transport.hpp"

namespace vedette::v1 {
class CreatedGame;
}  // namespace vedette::v1

namespace vedette::load {

/// Why the server refused, in its own words if it gave any.
std::string complaint_in(const bot::HttpResponse& response);

/// Throws std::runtime_error if the server refuses.
v1::CreatedGame create_game(const net::Endpoint& server, const std::string& admin_token,
                            const std::string& scenario, bool keeps_answer_delay);

/// One server process's resource use and work, as its metrics report them.
struct Usage {
  /// It tells a cluster's nodes apart.
  double started = 0;
  double orders = 0;
  double open_games = 0;
  double cpu_seconds = 0;
  double resident_bytes = 0;
};

/// Nothing if /metrics cannot be fetched, as when a proxy blocks it.
std::optional<Usage> usage_of(const net::Endpoint& server, const std::string& admin_token);

}  // namespace vedette::load
