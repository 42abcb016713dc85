#pragma once

// Writing letters, and handing them over. Those on their way are kept in the referee's view.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

void send_letter(const SenderContext& context, const v1::SendLetter& order);
void handle_letter(const ResolutionContext& context, const v1::HandleLetter& order);

/// The seat that now gets what is addressed to the letter's reader.
SeatIndex reader_of(const ResolutionContext& context, const v1::Letter& letter);
/// The courier's ride ends, and that seat reads what he carries.
void hand_to(const ResolutionContext& context, v1::Courier courier, SeatIndex seat);
/// It ends, and nobody does.
void discard(const ResolutionContext& context, v1::Courier courier, v1::LetterFate fate);

}  // namespace vedette
