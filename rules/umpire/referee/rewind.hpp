#pragma once

#include "rules/umpire/history.hpp"

namespace vedette {

/// Sends a reset to each seat whose past view differs from its current one. Other seats are told
/// nothing, so the referee can undo a hidden order without revealing it.
void tell_of_rewind(const Scenario& scenario, const ReplayState& past, std::int64_t now_ms,
                    EventOutbox& outbox);

}  // namespace vedette
