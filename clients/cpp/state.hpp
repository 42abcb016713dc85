#pragma once

// The private state and code that the public classes share.

#include <memory>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <vector>

#include "clients/cpp/tensors.hpp"
#include "rules/bot/kinds.hpp"
#include "rules/bot/player.hpp"
#include "rules/text/source.hpp"
#include "rules/umpire/game.hpp"
#include "vedette/simulation.hpp"

namespace vedette {

/// What never changes, and so is shared by every game of a scenario.
class Aids {
 public:
  explicit Aids(std::shared_ptr<const Scenario> scenario);

  const Scenario& scenario() const { return *scenario_; }
  const bot::Player& adviser(SeatIndex seat) const { return advisers_.at(seat); }
  /// Made when it is first asked for, since that of a large map is large.
  const Layout& layout() const;

 private:
  std::shared_ptr<const Scenario> scenario_;
  std::vector<bot::Player> advisers_;
  mutable std::once_flag has_layout_;
  mutable std::optional<Layout> layout_;
};

struct Simulation::State {
  State(std::shared_ptr<const Aids> its_aids, Game its_game, std::int64_t its_seed)
      : aids(std::move(its_aids)), game(std::move(its_game)), seed(its_seed) {}

  std::optional<v1::Order> advice(SeatIndex seat, bot::Kind kind) const;
  /// Gives the order an id first.
  EncodedEntry submit(SeatIndex seat, v1::Order& order);
  const tensors::Chooser& chooser(SeatIndex seat) const;

  std::shared_ptr<const Aids> aids;
  Game game;
  std::int64_t seed;
  bool is_a_sample = false;
  /// By seat. Empty until the first step, so that a search does not copy them.
  std::vector<tensors::Chooser> choosers;
};

/// Throws std::invalid_argument for a unit that the seat does not know.
v1::LegalOrders legal_orders_for(const SeatContext& context, const std::vector<std::string>& units);

/// Calls `act`, and converts InputError, which has no public header, to std::invalid_argument.
template <class Act>
auto with_standard_errors(Act act) {
  try {
    return act();
  } catch (const InputError& error) {
    throw std::invalid_argument(error.what());
  }
}

}  // namespace vedette
