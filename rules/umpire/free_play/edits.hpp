#pragma once

// A player's changes to its own counters. They are made as the referee's corrections are, except
// that nothing is put where a hidden unit stands.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

// Each adds to the context's corrections.
void bring_on(const SenderContext& context, const v1::BringOn& order);
void split_unit(const SenderContext& context, const v1::Split& order);
void merge_units(const SenderContext& context, const v1::Merge& order);
void undo_edit(const SenderContext& context, const v1::Undo& order);

/// Carries out any order of a player's that is a correction.
void edit_by_hand(const ResolutionContext& context, SeatIndex seat, const v1::Order& order);

}  // namespace vedette
