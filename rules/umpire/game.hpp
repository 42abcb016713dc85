#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rules/seat/knowledge.hpp"
#include "rules/umpire/truth.hpp"
#include "vedette/journal/v1/journal.pb.h"

namespace vedette {

namespace record = journal::v1;

std::string_view engine_version();

/// One game: its truth, and what each seat knows. Orders go in, and journal entries come out.
class Game {
 public:
  /// A new game. `dice_secret` is random, and is used only if the scenario has no seed.
  Game(const std::shared_ptr<const Scenario>& scenario, std::string dice_secret);
  /// A stored game: a checkpoint and the entries after it. Nothing is judged again. Throws if they
  /// do not fit together.
  static Game restore(const std::shared_ptr<const Scenario>& scenario, std::string dice_secret,
                      const record::Checkpoint& checkpoint, std::span<const record::Entry> entries);

  /// Judges an order, and carries it out if it is legal. The caller must have made sure that the
  /// seat has not used its id before.
  record::Entry submit(SeatIndex seat, const v1::Order& order);
  /// False means that the id is certainly new, as it is each time for a client that counts upwards.
  bool may_have_used(SeatIndex seat, const std::string& order_id) const;

  /// With the briefing.
  v1::Snapshot snapshot(SeatIndex seat) const;
  record::Setup setup() const;
  record::Checkpoint checkpoint() const;

  SeatIndex seat_count() const { return static_cast<SeatIndex>(seats_.size()); }
  const Scenario& scenario() const { return truth_.scenario(); }
  const Knowledge& knowledge(SeatIndex seat) const { return seats_.at(seat); }
  const Truth& truth() const { return truth_; }

 private:
  Game(Truth truth, std::string dice_secret, std::vector<Knowledge> seats);

  void note_order_id(SeatIndex seat, const std::string& order_id);

  Truth truth_;
  std::string dice_secret_;
  std::vector<Knowledge> seats_;
  std::vector<std::string> greatest_order_ids_;
  /// Its seats' contacts may have been judged by an earlier version.
  bool needs_review_ = false;
};

}  // namespace vedette
