#pragma once

// A game's past, read from its journal. Nothing here judges anything.

#include <cstdint>
#include <span>
#include <vector>

#include "rules/umpire/disclosure/event_outbox.hpp"

namespace vedette {

/// What every seat knows, and the one part of the truth that the referee's view lacks.
struct ReplayState {
  std::vector<Knowledge> seats;
  record::Touches touches;

  explicit ReplayState(const record::Checkpoint& checkpoint);
  void apply(const record::Entry& entry);
};

/// After the last whole entry that took the referee no farther than this sequence.
ReplayState replay_state_at(const record::Archive& history, SeatIndex referee,
                            std::uint64_t sequence);

/// All that a seat has been told. The nth has sequence n + 1.
std::vector<const v1::Update*> updates_to(const record::Archive& history, SeatIndex seat);

/// A seat's view after these first few of its updates, without the briefing.
v1::Snapshot view_after(const record::Archive& history, SeatIndex seat,
                        std::span<const v1::Update* const> updates);

}  // namespace vedette
