#pragma once

// A seat that waits for news is told nothing until it has some. If it saw the turns go by, it would
// see where they stop, which is where another seat has had news.

#include <map>

#include "rules/scenario/scenario.hpp"
#include "rules/seat/knowledge.hpp"

namespace vedette {

struct Backlog {
  /// What the seat knew when it was last told anything.
  Knowledge told;
  /// The events since.
  v1::Update withheld;
};

/// Each seat that waits has one.
using Backlogs = std::map<SeatIndex, Backlog>;

/// Removes what shows how the phases that are over came to end: who was ready first, and when.
void blur_past_phases(v1::Update& update);

}  // namespace vedette
