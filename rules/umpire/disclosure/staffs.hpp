#pragma once

#include <optional>

#include "rules/umpire/disclosure/event_outbox.hpp"
#include "rules/umpire/state/truth.hpp"

namespace vedette {

/// With couriers, tells each commander of any change in its headquarters, or in who is with it.
void report_staffs(const Truth& truth, EventOutbox& outbox);
/// As of the last report. Nothing if the seat has none.
std::optional<UnitIndex> headquarters_of(const Truth& truth, const EventOutbox& outbox,
                                         SeatIndex seat);
/// Likewise.
const v1::Staff& staff_of(const Scenario& scenario, const EventOutbox& outbox, SeatIndex seat);
void tell_of_staff(EventOutbox& outbox, SeatIndex seat, v1::Staff staff);

}  // namespace vedette
