#pragma once

// Reads a game's past states from its journal, without judging any order again.

#include <cstdint>
#include <span>
#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"

namespace vedette {

/// Every seat's knowledge, plus the touches: the only part of the truth not in the referee's view.
struct ReplayState {
  std::vector<Knowledge> seats;
  record::Touches touches;

  explicit ReplayState(const record::Checkpoint& checkpoint);
  void apply(const record::Entry& entry);
};

/// The state after the last whole entry that leaves the referee at or before `sequence`.
ReplayState replay_state_at(const record::Archive& history, SeatIndex referee,
                            std::uint64_t sequence);

/// Every update sent to a seat. The update at index n has sequence n + 1.
std::vector<const v1::Update*> updates_to(const record::Archive& history, SeatIndex seat);

/// A seat's view, without the briefing, after `updates`, which are a prefix of `updates_to`.
v1::Snapshot view_after(const record::Archive& history, SeatIndex seat,
                        std::span<const v1::Update* const> updates);

}  // namespace vedette
