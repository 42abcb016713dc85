#pragma once

#include <deque>
#include <list>
#include <map>
#include <set>

#include "rules/bot/sparring.hpp"
#include "rules/umpire/game.hpp"
#include "server/net/service.hpp"
#include "tests/support/worlds/random_world.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::test {

/// A client that resumes and resends, and records all that the server ever sent it, read or not.
/// Each member throws std::logic_error if the server has contradicted itself.
class SimulatedSeat {
 public:
  SimulatedSeat(std::string game_id, SeatIndex seat, std::string token, Random& random);

  /// Connects, reads a frame or sends one: a new order, one that had no answer, or an old one.
  void step(net::Service& service);
  /// Notes each frame since the last call, even if it will never be read.
  void witness_what_was_sent();
  /// Disconnects, losing any unread frames. The server still finishes a frame that it is handling.
  void hang_up();
  /// Stops sending after that many answers, or else a slow reader might never catch up.
  void rest_after(std::optional<std::size_t> answers) { rests_after_ = answers; }
  bool is_resting() const { return rests_after_ && answered_.size() >= *rests_after_; }
  /// Call this when the server has ended.
  void drop_sessions() { lines_.clear(); }

  const std::string& game_id() const { return game_id_; }
  std::size_t orders_answered() const { return answered_.size(); }
  std::size_t orders_refused() const { return refused_; }
  /// A hash of all the updates that were sent to it, in order.
  std::size_t fingerprint() const { return fingerprint_; }
  void check_against(const record::Archive& stored) const;

 private:
  struct Line final : net::Peer {
    explicit Line(SimulatedSeat& its_seat) : seat(its_seat) {}
    void send(std::string frame) override;
    void close(net::CloseCode /*code*/) override { is_closed = true; }
    void note_wrong_token() override {}
    void say(const v1::ClientMessage& message);

    SimulatedSeat& seat;
    std::deque<v1::ServerMessage> unread;
    bool is_closed = false;
    bool is_busy = false;
    bool is_answered = false;
    std::unique_ptr<net::Session> session;
  };

  void connect(net::Service& service);
  void read(const v1::ServerMessage& message);
  void ask_for_the_view();
  void send_an_order();

  std::string game_id_;
  SeatIndex seat_;
  std::string token_;
  Random& random_;
  /// It reads on one step in this many.
  int slowness_;
  /// Its connections. The last is in use, and the others stay until the server is done with them.
  std::list<Line> lines_;
  std::optional<Knowledge> knowledge_;
  /// What a seat that plays at random needs.
  struct Player {
    PublicRules public_rules;
    Seat seat;
    std::mt19937_64 random;
  };
  std::optional<Player> player_;

  std::optional<v1::Order> unanswered_;
  int times_sent_ = 0;
  int orders_made_ = 0;
  std::vector<v1::Order> answered_;
  std::size_t refused_ = 0;
  std::optional<std::size_t> rests_after_;

  std::vector<v1::ServerMessage> sent_;
  /// By sequence, and by order id.
  std::map<std::uint64_t, std::string> updates_sent_;
  std::map<std::string, std::string> answers_sent_;
  std::uint64_t latest_sequence_sent_ = 0;
  /// The ids of orders that were refused, and not sent again.
  std::set<std::string> given_up_;
  std::size_t fingerprint_ = 0;
};

}  // namespace vedette::test
