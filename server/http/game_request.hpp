#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace vedette::host {

/// The query of POST /v1/games.
struct GameRequest {
  bool refereed = true;
  bool answers_at_once = false;
  /// The name of a bundled scenario, instead of one in the body.
  std::optional<std::string> scenario;
  /// The names of the seats that the server is to play.
  std::set<std::string> bots;
  /// If set, the answer has only this side's links. No query sets it.
  std::optional<std::string> only_side;
};

/// Nothing if the query has an unknown parameter: ignoring a misspelt one could hand out a seat
/// that the caller asked not to exist.
std::optional<GameRequest> parse_game_request(std::string_view query);

}  // namespace vedette::host
