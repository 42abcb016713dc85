#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/umpire/disclosure/backlog.hpp"
#include "rules/umpire/disclosure/draft.hpp"
#include "rules/umpire/state/encoded_entry.hpp"

namespace vedette {

/// Collects the updates that result from one order. A seat's knowledge changes only through this
/// class, so what it knows cannot drift from what it was told.
class EventOutbox {
 public:
  /// Adds the updates to `entry`. If that has an order, its sender's first update is the answer,
  /// and `for_whom` is the seat that the referee gave it for, if any.
  /// Without `backlogs`, as in a trial, nothing is kept back from seats that wait.
  EventOutbox(const Scenario& scenario, std::vector<Knowledge>& seats, EncodedEntry& entry,
              Backlogs* backlogs = nullptr, std::optional<SeatIndex> for_whom = {});

  const std::vector<Knowledge>& seats() const { return seats_; }
  const Knowledge& known_to(SeatIndex seat) const { return seats_[seat]; }

  void to_seat(SeatIndex seat, const EncodedEvent& event);
  /// Sends to each of the side's seats.
  void to_side(SideIndex side, const EncodedEvent& event);
  void to_side_and_referee(SideIndex side, const EncodedEvent& event);
  /// For what a player does with its own units: to its side, or with couriers to it alone.
  void to_command_and_referee(SeatIndex seat, const EncodedEvent& event);
  void to_seat_and_referee(SeatIndex seat, const EncodedEvent& event);
  /// For events that only those who see the enemy may receive. Does nothing for `no_viewer`.
  void to_viewer(Viewer viewer, const EncodedEvent& event);
  void to_viewer_and_referee(Viewer viewer, const EncodedEvent& event);
  void to_referee(const EncodedEvent& event) { to_seat(referee_seat(scenario_), event); }
  void to_everyone(const EncodedEvent& event);
  /// Drops the contact's last step but one, if nothing else has been said of it since.
  void join_last_steps(Viewer viewer, ContactId contact);

  /// Does nothing unless the seat waits for news.
  void end_wait(SeatIndex seat);
  /// Finishes each update that has events or answers the order, and adds it to the entry.
  void post();

 private:
  void add_to_draft(SeatIndex seat, const EncodedEvent& event);
  bool waits(SeatIndex seat) const;
  void withhold_draft(SeatIndex seat);
  /// What was withheld from the seat, and then its draft.
  std::string catch_up(SeatIndex seat);

  const Scenario& scenario_;
  std::vector<Knowledge>& seats_;
  EncodedEntry& entry_;
  Backlogs* backlogs_;
  std::optional<SeatIndex> for_whom_;
  std::vector<Draft> drafts_;
  /// The waiting seats that have had news since the last `post`.
  std::vector<SeatIndex> woken_;
  bool owes_answer_;
};

}  // namespace vedette
