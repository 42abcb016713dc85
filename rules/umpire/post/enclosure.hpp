#pragma once

// What a commander's map shows, and where it puts a colleague.

#include "rules/umpire/resolution_context.hpp"

namespace vedette {

v1::Enclosure map_of(const ResolutionContext& context, SeatIndex writer);
/// Where the writer last knew the reader's headquarters to be, or else where it began. Nothing if
/// the reader has never had one.
std::optional<v1::Place> last_word_of(const ResolutionContext& context, SeatIndex writer,
                                      SeatIndex reader);

}  // namespace vedette
