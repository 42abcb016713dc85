#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rules/formats/bundled.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "vedette/v1/player.pb.h"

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

  /// The body of a request about a player or a seat.
  std::uint64_t form_bytes = 16U << 10U;
  std::uint64_t players = 100'000;
  /// These two are for each address.
  std::uint64_t new_players_per_hour = 60;
  std::uint64_t new_games_per_hour = 30;
  /// Those that one player has started, and that are not over.
  std::uint64_t games_per_player = 20;
  std::uint64_t player_upload_bytes = 16U << 20U;
  /// E-mails with a code, of each kind, to one recipient.
  std::uint64_t codes_per_hour = 5;
};

struct Smtp {
  /// Empty if the server sends no e-mail.
  std::string url;
  std::string from;
  std::string user;
  std::string password;
  bool needs_tls = true;
};

struct Settings {
  std::string admin_token;
  std::vector<std::string> webhook_hosts;
  /// Other sites whose pages may use the server, as in https://example.org.
  std::vector<std::string> origins;
  /// Finds the rule files that uploads name. An upload must never make the server open a path.
  FindRules find_rules = find_bundled_rules;
  Limits limits;
  /// How long after a request its frames leave. With 0, their times can tell of hidden work.
  std::chrono::milliseconds answer_delay{36};
  /// A player who has finished a game against the bots may start another, without the admin token.
  bool lets_players_play_again = false;
  v1::WhoMayStart who_may_start = v1::WHO_MAY_START_ADMIN;
  /// The origin for links in notices and e-mails. It may be empty.
  std::string public_url;
  Smtp smtp;
  /// How long a notice waits for a player who is connected, and may yet see the news there.
  std::chrono::milliseconds away_time = std::chrono::minutes(3);
};

}  // namespace vedette::host
