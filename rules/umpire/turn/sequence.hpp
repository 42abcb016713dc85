#pragma once

// The end of a phase. Once every seat that plays it has finished:
//
//   1. In review mode, it waits for the referee's Release.
//   2. Sealed orders are carried out.
//   3. Declared attacks are resolved, if the phase has assaults or is the turn's last.
//   4. The next phase begins.
//
// With referee combat, each stage also waits until no result is pending.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void end_phase_for(const ResolutionContext& context, SeatIndex seat);
/// Used by the referee or the clock. Declares any mandatory attacks that are still owed.
void end_phase_for_everyone(const ResolutionContext& context);
/// Runs as many of the stages as it can. Does nothing while a seat is still playing.
void advance_phase_end(const ResolutionContext& context);

/// Also stops the clock, or restarts it with the time that was left.
void set_paused(const ResolutionContext& context, bool paused);

bool has_everyone_finished(const Scenario& scenario, const Knowledge& referee);

}  // namespace vedette
