#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/formats/bundled.hpp"
#include "rules/seat/checks/order_check.hpp"

namespace vedette::host {

/// The operator's limits. They can only lower the ceilings that the rules already have.
struct Limits {
  std::uint64_t games = 100'000;
  std::uint64_t map_hexes = 1'000'000;
  std::uint64_t units = most_counters;
  std::uint64_t path_steps = longest_path;
  std::uint64_t chat_bytes = longest_message;
  /// The greatest depth of objects and lists in a frame or a JSON body.
  std::uint64_t nesting = 32;
  /// Orders and queries, for each link.
  std::uint64_t orders_per_second = 5000;
};

struct Settings {
  std::string admin_token;
  std::vector<std::string> webhook_hosts;
  /// Other sites whose pages may use the server, as in https://example.org.
  std::vector<std::string> origins;
  /// Finds the rule files that uploads name. An upload must never make the server open a path.
  FindRules find_rules = find_bundled_rules;
  Limits limits = {};
  /// How long after a request its frames leave. With 0, their times can tell of hidden work.
  std::chrono::milliseconds answer_delay{36};
  /// A player who has finished a game against the bots may start another, without the admin token.
  bool lets_players_play_again = false;
};

}  // namespace vedette::host
