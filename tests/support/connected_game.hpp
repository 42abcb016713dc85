#pragma once

#include <deque>

#include "tests/support/served_game.hpp"

namespace vedette::test {

/// A served game with every seat connected. After each order, every seat has read all that it was
/// sent, and its updates have been checked against a fresh snapshot.
class ConnectedGame : public ServedGame {
 public:
  explicit ConnectedGame(const Sketch& sketch, Lines serve_flags = {});

  /// Throws if it is rejected.
  v1::Update play(SeatIndex seat, const v1::Order& order);
  v1::Update play(SeatIndex seat, const std::string& text) { return play(seat, order_of(text)); }
  /// The reason for its rejection, or "accepted".
  std::string refusal(SeatIndex seat, const v1::Order& order);
  std::string refusal(SeatIndex seat, const std::string& text) {
    return refusal(seat, order_of(text));
  }
  /// Ends the phase for each seat that has not yet ended it.
  void finish_phase(int times = 1);

  /// Kills the server, starts it again, and reconnects every seat.
  void reopen();
  /// A new connection that has sent a Hello and read nothing. `more` adds fields, in text format.
  std::unique_ptr<Connection> knock(const std::string& token, const std::string& more = "") const;

  Connection& at(SeatIndex seat) { return seats_.at(seat); }
  const Knowledge& knows(SeatIndex seat) const { return seats_.at(seat).knowledge(); }
  Lines contacts(SeatIndex seat) const { return contacts_in(knows(seat)); }
  Lines log(SeatIndex seat) const { return notices_in(knows(seat)); }
  /// What the last order told the seat of the enemy.
  Lines told(SeatIndex seat) const;
  const std::vector<v1::Update>& news(SeatIndex seat) const { return news_.at(seat); }

  /// The unit's true state. Throws if the unit is gone.
  v1::Unit unit(const std::string& id) const;
  std::string hex(const std::string& id) const { return unit(id).at().hex(); }
  Lines markers(const std::string& id) const;

 private:
  void connect();
  v1::ServerMessage submit(SeatIndex seat, const v1::Order& order);

  std::deque<Connection> seats_;
  std::vector<std::vector<v1::Update>> news_;
  int orders_ = 0;
};

}  // namespace vedette::test
