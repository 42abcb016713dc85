#pragma once

#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// Sends the written reports that the rules ask for, when a contact is new or shows more detail.
void send_sighting_reports(const Truth& truth, Viewer viewer, EventOutbox& outbox,
                           const KnownContact& contact);

}  // namespace vedette
