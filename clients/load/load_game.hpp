#pragma once

#include <array>
#include <optional>
#include <vector>

#include "clients/load/skirmish.hpp"
#include "clients/load/socket_pool.hpp"
#include "vedette/v1/admin.pb.h"

namespace vedette::load {

/// One period of play by all the games, and its measurements.
struct PlayPeriod {
  Clock::time_point end;
  /// The time between a game's orders. With 0, each is sent as soon as the last is answered.
  Clock::duration interval{};
  /// Each order's latency, from when it was due until its answer.
  std::vector<float> waits_ms;
  std::uint64_t moves = 0;
  /// Orders that the server refused as unavailable, and that were sent again.
  std::uint64_t resent = 0;
};

/// Both seats of one game of skirmish, with one order under way at a time.
class LoadGame {
 public:
  /// `busy` counts the load games that have not yet finished their current task.
  LoadGame(SocketPool& sockets, std::size_t& busy, v1::CreatedGame game, const Skirmish& script)
      : sockets_(sockets), busy_(busy), game_(std::move(game)), script_(script) {}

  void connect();
  void play(PlayPeriod& period, Clock::time_point start, std::uint64_t most_orders);
  /// Ends the game. That is each seat's last update, so its view is then complete.
  void conclude();
  std::size_t wrong_views() const;

 private:
  struct SeatConnection {
    std::size_t socket = 0;
    std::optional<Knowledge> knowledge;
  };

  void hear(SeatConnection& connection, std::string_view frame);
  void on_answer();
  void on_rejection(const v1::Rejection& rejection);
  void order_when_due();
  void give(SeatOrder order);
  void send_order();
  void finish_if_settled();

  SocketPool& sockets_;
  std::size_t& busy_;
  v1::CreatedGame game_;
  Skirmish script_;
  std::array<SeatConnection, 2> connections_;
  PlayPeriod* period_ = nullptr;
  std::uint64_t orders_left_ = 0;
  /// The current task is done once this is true of both seats' knowledge.
  bool (*is_settled_)(const std::optional<Knowledge>&) = nullptr;
  SeatOrder under_way_;
  Clock::time_point due_;
  int refusals_ = 0;
};

}  // namespace vedette::load
