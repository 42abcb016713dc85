#pragma once

// Conversions between places and models on the wire and their types on the board.

#include <optional>
#include <string>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"
#include "rules/seat/packed/known_contact.hpp"
#include "rules/seat/packed/known_unit.hpp"

namespace vedette {

v1::Point message_of(Point point);
/// Nothing unless both coordinates are numbers within `longest_measure` of 0.
std::optional<Point> point_in(const v1::Point& message);

v1::Place place_of(const Board& board, Spot spot);
/// Nothing unless the place is on this board.
inline std::optional<Spot> spot_at(const Board& board, Place place) {
  return place.spot_on(board);
}
/// Equal only for the same place, and empty if it is unset. It knows no printed numbering.
std::string label_of(const v1::Place& place);
inline std::string label_of(Place place) {
  return label_of(place.message());
}
/// For people, as `Board::label` gives it.
std::string label_of(const Board& board, const v1::Place& place);
inline std::string label_of(const Board& board, Place place) {
  return label_of(board, place.message());
}
inline bool same_place(Place first, Place second) {
  return first == second;
}

Figure figure_of(const KnownUnit& unit);
/// For both overloads, the unit or contact must be on the board.
Stand stand_of(const Board& board, const KnownUnit& unit);
/// Uses only what the contact shows. A position-only contact has zero size.
Stand stand_of(const Board& board, const KnownContact& contact);

}  // namespace vedette
