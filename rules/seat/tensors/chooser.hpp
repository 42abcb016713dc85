#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <tuple>

#include "rules/seat/tensors/options.hpp"

namespace vedette::tensors {

/// The actions of a game: each cell, and then each verb.
struct ActionSpace {
  explicit ActionSpace(const PublicRules& public_rules)
      : cells(public_rules.board), verbs(verbs_for(public_rules)) {}

  std::size_t size() const { return cells.size() + verbs.size(); }

  Cells cells;
  std::vector<Verb> verbs;
};

/// As much of an order as has been chosen.
struct Choice {
  /// By its index among the units that the seat knows.
  std::optional<std::size_t> unit;
  std::optional<std::size_t> verb;
};

/// Makes one seat's orders from its actions: a unit, then a verb, then a cell.
///
/// A unit is chosen by its cell and not by a number, so that the space is the same for every seat,
/// however its forces change and whenever it joins.
class Chooser {
 public:
  /// Empty if the seat has been told something since, which may have made it impossible.
  Choice choice(const Knowledge& knowledge) const {
    return sequence_ == knowledge.sequence() ? choice_ : Choice();
  }

  /// Sets 1 for each action that may be taken now, and 0 for the rest.
  void write_mask(const ActionSpace& space, const SeatContext& context,
                  std::span<std::int8_t> mask) const;
  /// Gives the order, once it is whole. Throws std::invalid_argument for an action that is masked.
  std::optional<v1::Order> step(const ActionSpace& space, const SeatContext& context,
                                std::size_t action);

 private:
  using Phase = std::tuple<std::uint32_t, std::uint32_t, double>;

  static Phase phase_of(const v1::Turn& turn);
  /// Many orders cost nothing, so without a limit a policy could play one phase for ever.
  bool must_finish(const Knowledge& knowledge) const;

  Choice choice_;
  std::uint64_t sequence_ = 0;
  Phase phase_;
  std::size_t orders_in_phase_ = 0;
};

}  // namespace vedette::tensors
