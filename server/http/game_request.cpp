#include "server/http/game_request.hpp"

#include "server/net/url/url.hpp"

namespace vedette::host {

std::optional<GameRequest> parse_game_request(std::string_view query) {
  const auto parameters = net::parse_query(query);
  if (!parameters) return std::nullopt;
  GameRequest request;
  for (const auto& [key, value] : *parameters) {
    if (key == "referee" && value == "none") {
      request.refereed = false;
    } else if (key == "answer_delay" && value == "none") {
      request.answers_at_once = true;
    } else if (key == "bot" && value) {
      request.bots.insert(*value);
    } else if (key == "open" && value) {
      request.open_seats.insert(*value);
    } else if (key == "seat" && value && !request.own_seat) {
      request.own_seat = value;
    } else if (key == "scenario" && value && !request.scenario) {
      request.scenario = value;
    } else {
      return std::nullopt;
    }
  }
  return request;
}

}  // namespace vedette::host
