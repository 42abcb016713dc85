#pragma once

#include "server/game/shared_game.hpp"

namespace vedette::host {

/// Ends the phase if its time had run out by `start`. Each request that takes the game's lock does
/// this first, so that a late order cannot beat the alarm. It returns false if the timeout cannot
/// be stored: then the game can be looked at as it was, but must take no order.
Task<bool> run_out_clock(SharedGame& shared, Time start);

/// The time to judge an order at, which `run_out_clock` has let through.
std::int64_t time_for_an_order(SharedGame& shared, Time start);

/// Sets the alarm for a clock that is still running.
void wind_alarm(SharedGame& shared);

}  // namespace vedette::host
