#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "vedette/simulation.hpp"
#include "vedette/v1/unit.pb.h"

namespace vedette {

/// What one player's seat knows, and the games consistent with that. It is built from the seat's
/// briefing and transcript alone, so it also works for a game on someone else's server.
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

  /// Ignores an update that it already has. Throws std::invalid_argument if one has been missed.
  void hear(const v1::Update& update);
  /// For a seat that has missed updates. Forgets lost contacts that have no mark in this view.
  void hear(const v1::Snapshot& later);

  /// Sets the other sides' presumed starting forces and rough positions. By default each side is
  /// assumed to mirror the seat's own forces. A unit needs a `side` and an `at`, and the rule set
  /// fills in each number that is 0. Throws std::invalid_argument if a unit does not fit the game.
  void expect(std::vector<v1::Unit> forces);

  const std::string& seat() const;
  const v1::Briefing& briefing() const;
  // These three are as in a Simulation.
  v1::Snapshot view() const;
  v1::LegalOrders legal_orders(const std::vector<std::string>& units = {}) const;
  std::optional<v1::Order> advice() const;

  // So are these, except that the order from `step` is for the caller to send.
  const Layout& layout() const;
  void observe(std::span<float> planes) const;
  void action_mask(std::span<std::int8_t> mask) const;
  std::optional<v1::Order> step(std::size_t action);

  /// Returns a game in which the seat has exactly its current view, with a guess for everything
  /// hidden, dice included. The same transcript and seed give the same game. Throws
  /// std::runtime_error if it can find none.
  Simulation sample(std::int64_t seed) const;

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace vedette
