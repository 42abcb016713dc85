#pragma once

#include "rules/umpire/history.hpp"

namespace vedette {

/// Resets each seat whose view was different in the past. Any other is told nothing, so the referee
/// can undo a hidden order without giving it away.
void tell_of_rewind(const Scenario& scenario, const ReplayState& past, std::int64_t now_ms,
                    EventOutbox& outbox);

}  // namespace vedette
