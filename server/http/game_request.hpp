#pragma once

#include <map>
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
  /// The names of those that any player may take.
  std::set<std::string> open_seats;
  /// The name of the one that a player takes in its own game.
  std::optional<std::string> own_seat;

  // No query sets the rest.

  /// If set, the answer has only this side's links.
  std::optional<std::string> only_side;
  /// The id of the player who starts the game, or empty for the admin.
  std::string creator;
  /// The ids of the players that seats are kept for, by the seats' names.
  std::map<std::string, std::string> offers;
  std::string rematch_of;
};

/// Nothing if the query has an unknown parameter: ignoring a misspelt one could hand out a seat
/// that the caller asked not to exist.
std::optional<GameRequest> parse_game_request(std::string_view query);

}  // namespace vedette::host
