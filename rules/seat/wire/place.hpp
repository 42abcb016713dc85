#pragma once

// Conversions between places and models on the wire and their types on the board.

#include <optional>
#include <string>

#include "rules/board/board.hpp"
#include "rules/board/counter.hpp"
#include "vedette/v1/board.pb.h"
#include "vedette/v1/contact.pb.h"
#include "vedette/v1/unit.pb.h"

namespace vedette {

v1::Point message_of(Point point);
/// Nothing unless both coordinates are numbers within `longest_measure` of 0.
std::optional<Point> point_in(const v1::Point& message);

v1::Place place_of(const Board& board, Spot spot);
/// Nothing unless the place is on this board.
std::optional<Spot> spot_at(const Board& board, const v1::Place& place);
/// Equal only for the same place, and empty if it is unset. It knows no printed numbering.
std::string label_of(const v1::Place& place);
/// For people, as `Board::label` gives it.
std::string label_of(const Board& board, const v1::Place& place);
bool same_place(const v1::Place& first, const v1::Place& second);

Figure figure_of(const v1::Unit& unit);
/// For both overloads, the unit or contact must be on the board.
Stand stand_of(const Board& board, const v1::Unit& unit);
/// Uses only what the contact shows. A position-only contact has zero size.
Stand stand_of(const Board& board, const v1::Contact& contact);

}  // namespace vedette
