#pragma once

// The orders that make units act: at once, or sealed until the phase ends.

#include <string>

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

/// Carries out or seals an order. Its kind must be one that can be sealed.
void act_or_seal(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);

/// `dropped` is why it will not be carried out, and empty if it will.
void unseal(const ResolutionContext& context, SeatIndex seat, const std::string& order_id,
            std::string dropped);

/// Sealed orders are carried out in these two rounds, all sides together in each. Fire comes before
/// movement, so that it hits targets where they were seen.
void carry_out_all_but_moves(const ResolutionContext& context);
void carry_out_moves(const ResolutionContext& context);

}  // namespace vedette
