#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "clients/cpp/socket/narrator.hpp"
#include "clients/cpp/socket/seat_link.hpp"
#include "clients/cpp/socket/transport.hpp"

namespace vedette::v1 {
class ServerMessage;
}  // namespace vedette::v1

namespace vedette::bot {

/// Chooses a seat's orders.
class OrderSource {
 public:
  virtual ~OrderSource() = default;

  virtual void hear(const v1::ServerMessage& message) = 0;
  /// It is asked only while the game waits for the seat.
  virtual v1::Order choose(const Knowledge& knowledge) = 0;
};

struct Persistence {
  /// How long to go on trying after a connection is lost.
  std::chrono::seconds patience{0};
  /// For an invitation: the seat's token, so that a claim can be repeated if its answer is lost.
  std::string new_token;
};

/// Takes a seat over the WebSocket and plays until the game ends, reporting what it is told. In the
/// referee's seat it only watches. Throws std::runtime_error if the server refuses it, cannot be
/// reached at first, or stays unreachable; calling it again with the same link resumes the game.
v1::Result play(const SeatLink& link, OrderSource& source,
                const std::function<void(const News&)>& report, const Persistence& persistence);
/// The same, for the built-in opponent.
void play(const SeatLink& link, const std::function<void(const News&)>& report,
          const Persistence& persistence = {});

}  // namespace vedette::bot
