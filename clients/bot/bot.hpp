#pragma once

#include <functional>

#include "clients/bot/narrator.hpp"
#include "clients/bot/seat_link.hpp"

namespace vedette::bot {

/// Takes a seat over the WebSocket and plays until the game ends, reporting what it is told. In
/// the referee's seat it only watches. Throws std::runtime_error if the server refuses it or the
/// connection is lost; playing again with the same link picks the game up where it was.
void play(const SeatLink& link, const std::function<void(const News&)>& report);

}  // namespace vedette::bot
