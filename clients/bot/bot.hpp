#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "clients/bot/narrator.hpp"
#include "clients/bot/seat_link.hpp"

namespace vedette::bot {

struct Persistence {
  /// How long to go on trying after a connection is lost.
  std::chrono::seconds patience{0};
  /// For an invitation: the seat's token, so that a claim can be repeated if its answer is lost.
  std::string new_token;
};

/// Takes a seat over the WebSocket and plays until the game ends, reporting what it is told. In
/// the referee's seat it only watches. Throws std::runtime_error if the server refuses it, cannot
/// be reached at first, or stays away; playing again with the same link picks the game up.
void play(const SeatLink& link, const std::function<void(const News&)>& report,
          const Persistence& persistence = {});

}  // namespace vedette::bot
