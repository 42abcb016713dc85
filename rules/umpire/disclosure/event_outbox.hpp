#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/umpire/disclosure/backlog.hpp"
#include "rules/umpire/state/record.hpp"

namespace vedette {

/// Collects the updates that result from one order. A seat's knowledge changes only through this
/// class, so what it knows cannot drift from what it was told.
class EventOutbox {
 public:
  /// Adds the updates to `entry`. If that has an order, its sender's first update is the answer.
  /// Without `backlogs`, as in a trial, nothing is kept back from seats that wait.
  EventOutbox(const Scenario& scenario, std::vector<Knowledge>& seats, record::Entry& entry,
              Backlogs* backlogs = nullptr);

  const std::vector<Knowledge>& seats() const { return seats_; }
  const Knowledge& known_to(SeatIndex seat) const { return seats_[seat]; }

  void to_seat(SeatIndex seat, v1::Event event);
  /// Sends to each of the side's seats.
  void to_side(SideIndex side, v1::Event event);
  void to_side_and_referee(SideIndex side, v1::Event event);
  /// For what a player does with its own units: to its side, or with couriers to it alone.
  void to_command_and_referee(SeatIndex seat, v1::Event event);
  void to_seat_and_referee(SeatIndex seat, v1::Event event);
  /// For events that only those who see the enemy may receive. Does nothing for `no_viewer`.
  void to_viewer(Viewer viewer, v1::Event event);
  void to_viewer_and_referee(Viewer viewer, v1::Event event);
  void to_referee(v1::Event event) { to_seat(referee_seat(scenario_), std::move(event)); }
  void to_everyone(const v1::Event& event);
  /// Drops the contact's last step but one, if nothing else has been said of it since.
  void join_last_steps(Viewer viewer, ContactId contact);

  /// Does nothing unless the seat waits for news.
  void end_wait(SeatIndex seat);
  /// Finishes each update that has events or answers the order, and adds it to the entry.
  void post();

 private:
  bool waits(SeatIndex seat) const;
  void withhold_draft(SeatIndex seat);
  /// Puts what was withheld from the seat before its draft.
  void catch_up(SeatIndex seat);

  const Scenario& scenario_;
  std::vector<Knowledge>& seats_;
  record::Entry& entry_;
  Backlogs* backlogs_;
  std::vector<v1::Update> drafts_;
  /// The waiting seats that have had news since the last `post`.
  std::vector<SeatIndex> woken_;
  bool owes_answer_;
};

}  // namespace vedette
