#pragma once

#include "tests/faults/faulty_disk.hpp"
#include "tests/faults/simulated_seat.hpp"
#include "tests/faults/stepped_host.hpp"
#include "tests/support/program.hpp"

namespace vedette::test {

/// A seeded simulation of games on a server whose disk, connections and power can fail. A full disk
/// is cleared after a while, and a dead one leads to a power cut. Each member throws
/// std::logic_error if anything is lost, or if play cannot go on.
class FaultSimulation {
 public:
  enum class Ending : std::uint8_t { stop, kill, power_cut };

  FaultSimulation(std::uint32_t seed, std::size_t games) : random_(seed), games_(games) {}
  FaultSimulation(const FaultSimulation&) = delete;
  ~FaultSimulation();

  /// Plays until each seat has had that many more orders answered.
  void play(std::size_t orders);
  /// Like `play`, with a random failure at one step in `odds`.
  void play_with_mishaps(std::size_t orders, int odds);
  void wait_until(const std::function<bool()>& condition);
  /// The next step starts the server again. After a power cut, the database is checked against all
  /// that any seat was sent.
  void end_server(Ending ending);

  bool is_serving() const { return server_.has_value(); }
  FaultyDisk& disk() { return disk_; }
  const std::list<SimulatedSeat>& seats() const { return seats_; }
  std::size_t mishaps() const { return mishaps_; }

 private:
  void step();
  void start_server();
  void ask_for_a_game();
  void cause_a_mishap();
  void check_database() const;

  Random random_;
  std::size_t games_;
  ScratchFolder folder_;
  FaultyDisk disk_;
  std::optional<SteppedHost> server_;
  /// The pending request to create a game.
  std::optional<net::Request> request_;
  std::list<SimulatedSeat> seats_;
  int steps_in_trouble_ = 0;
  std::size_t mishaps_ = 0;
};

}  // namespace vedette::test
