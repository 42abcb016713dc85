#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/knowledge.hpp"
#include "rules/umpire/state/record.hpp"

namespace vedette {

/// The updates that come of one order. A seat's knowledge changes through this alone, so what it
/// knows and what it was told cannot drift apart.
class EventOutbox {
 public:
  /// It adds the updates to `entry`. If that has an order, the first to its sender is the answer.
  EventOutbox(const Scenario& scenario, std::vector<Knowledge>& seats, record::Entry& entry);

  const Knowledge& known_to(SeatIndex seat) const { return seats_[seat]; }

  void to_seat(SeatIndex seat, v1::Event event);
  /// To each of its seats.
  void to_side(SideIndex side, v1::Event event);
  void to_side_and_referee(SideIndex side, v1::Event event);
  /// What only those who see the enemy may be told. `no_viewer` is nobody.
  void to_viewer(Viewer viewer, v1::Event event);
  void to_viewer_and_referee(Viewer viewer, v1::Event event);
  void to_referee(v1::Event event) { to_seat(referee_seat(scenario_), std::move(event)); }
  void to_everyone(const v1::Event& event);

  /// Closes each update that has anything in it, or is an answer.
  void post();

 private:
  const Scenario& scenario_;
  std::vector<Knowledge>& seats_;
  record::Entry& entry_;
  std::vector<v1::Update> drafts_;
  bool owes_answer_;
};

}  // namespace vedette
