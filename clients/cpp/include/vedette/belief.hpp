#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vedette/simulation.hpp"
#include "vedette/v1/unit.pb.h"

namespace vedette {

/// What one player's seat knows, and the games that it could be in. It is made from the seat's
/// briefing and transcript alone, so it serves as well for a game on someone else's server.
///
/// Any threads may read, copy or sample one belief at once.
class Belief {
 public:
  /// Throws std::invalid_argument unless the snapshot has a player's briefing.
  explicit Belief(const v1::Snapshot& opening);

  Belief(const Belief& other);
  Belief(Belief&& other) noexcept;
  Belief& operator=(const Belief& other);
  Belief& operator=(Belief&& other) noexcept;
  ~Belief();

  /// Passes over an update that it has had. Throws std::invalid_argument if one has been missed.
  void hear(const v1::Update& update);
  /// For a seat that has missed updates. It forgets lost contacts that have no mark in this view.
  void hear(const v1::Snapshot& later);

  /// Says what the other sides are thought to have started with, and about where. Until then, each
  /// is taken to mirror the seat's own forces. A unit needs a `side` and an `at`, and the rule set
  /// supplies each number that is 0. Throws std::invalid_argument if one does not fit the game.
  void expect(std::vector<v1::Unit> forces);

  const std::string& seat() const;
  const v1::Briefing& briefing() const;
  // These three are as in a Simulation.
  v1::Snapshot view() const;
  v1::LegalOrders legal_orders(const std::vector<std::string>& units = {}) const;
  std::optional<v1::Order> advice() const;

  /// A game in which the seat has just its present view, with a guess for all that is hidden, dice
  /// included. The same transcript and seed give the same game. Throws std::runtime_error if it
  /// can find none.
  Simulation sample(std::int64_t seed) const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace vedette
