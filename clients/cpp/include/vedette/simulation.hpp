#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "vedette/layout.hpp"
#include "vedette/v1/briefing.pb.h"
#include "vedette/v1/event.pb.h"
#include "vedette/v1/order.pb.h"
#include "vedette/v1/query.pb.h"
#include "vedette/v1/view.pb.h"

namespace vedette {

/// A whole game in memory, under the same umpire as on a server. It has no clock.
///
/// A copy is an independent game, with the same future dice. Any threads may read or copy one
/// simulation at once. A member throws std::invalid_argument for an unknown seat.
class Simulation {
 public:
  struct Told {
    std::string seat;
    v1::Update update;
  };

  struct Answer {
    /// If this is set, nothing has happened.
    std::optional<v1::Rejection> rejection;
    /// In the order of sending. A seat that learns nothing has none.
    std::vector<Told> told;
  };

  /// From a scenario's path, or the name of a bundled one. The seed replaces any of its own. Throws
  /// std::invalid_argument, with each fault and its line, if it cannot be read.
  Simulation(const std::string& scenario, std::int64_t seed);
  /// The same for a scenario's text, into which any files that it names must be packed.
  static Simulation from_toml(std::string toml, std::int64_t seed);
  /// A new game of the same scenario, which is not read again. Throws
  /// std::invalid_argument for a sample, which has no opening.
  Simulation restarted(std::int64_t seed) const;

  Simulation(const Simulation& other);
  Simulation(Simulation&& other) noexcept;
  Simulation& operator=(const Simulation& other);
  Simulation& operator=(Simulation&& other) noexcept;
  ~Simulation();

  /// The sides in order of play, "referee", and then any commanders.
  std::vector<std::string> seats() const;
  /// The seats that the game is waiting for. Empty once it is over.
  std::vector<std::string> awaited() const;
  std::optional<v1::Result> result() const;
  /// 0 until the end, and then 1 if the seat's side has won, or -1 if only others have.
  int reward(std::string_view seat) const;

  /// What the seat knows, without its briefing. The referee's view is the truth.
  v1::Snapshot view(std::string_view seat) const;
  /// The same with the briefing, as a server sends it to a seat that joins.
  v1::Snapshot snapshot(std::string_view seat) const;

  /// For these units, or for all that the seat commands. Throws std::invalid_argument for a unit
  /// that it does not have.
  v1::LegalOrders legal_orders(std::string_view seat,
                               const std::vector<std::string>& units = {}) const;
  /// What one of `bots()` would do, from the seat's knowledge alone. As the referee, it only lets
  /// the game go on. Nothing unless the game waits for the seat.
  std::optional<v1::Order> advice(std::string_view seat, std::string_view bot = "built-in") const;
  static std::vector<std::string> bots();

  /// Gives the order an id of its own, and carries it out if it is legal. A `rewind` is rejected:
  /// keep a copy instead.
  Answer apply(std::string_view seat, v1::Order order);
  /// The bot plays every other seat, until the game waits for one of these or is over.
  void play_others(const std::vector<std::string>& seats, std::string_view bot = "built-in");

  // The rest is for training, and for players' seats only.
  const Layout& layout() const;
  /// Draws what the seat knows, and what it has chosen of its next order.
  void observe(std::string_view seat, std::span<float> planes) const;
  /// Sets 1 for each action that the seat may take now. It has none unless the game waits for it.
  void action_mask(std::string_view seat, std::span<std::int8_t> mask) const;
  /// If the action completes an order, applies that and returns it. Throws std::invalid_argument
  /// for an action that is masked. What the seat has chosen is dropped if it is told anything.
  std::optional<v1::Order> step(std::string_view seat, std::size_t action);

 private:
  friend class Belief;
  struct State;

  explicit Simulation(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace vedette
