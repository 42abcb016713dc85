#include "rules/seat/wire/place.hpp"

namespace vedette {

v1::Point message_of(Point point) {
  v1::Point message;
  message.set_x(units_in(point.x));
  message.set_y(units_in(point.y));
  return message;
}

std::optional<Point> point_in(const v1::Point& message) {
  const bool is_in_range =
      std::abs(message.x()) <= longest_measure && std::abs(message.y()) <= longest_measure;
  if (!is_in_range) return std::nullopt;
  return Point{length_of(message.x()), length_of(message.y())};
}

v1::Place place_of(const Board& board, Spot spot) {
  v1::Place place;
  if (board.is_table()) {
    *place.mutable_point() = message_of(spot.point());
  } else {
    place.set_hex(board.grid().code(spot.hex()));
  }
  return place;
}

std::string label_of(const v1::Place& place) {
  const std::optional<Point> point = place.has_point() ? point_in(place.point()) : std::nullopt;
  return point ? label_of(*point) : place.hex();
}

std::string label_of(const Board& board, const v1::Place& place) {
  const std::optional<Spot> spot = spot_at(board, place);
  return spot ? board.label(*spot) : label_of(place);
}

Figure figure_of(const KnownUnit& unit) {
  return {length_of(unit.base()), length_of(unit.height()), length_of(unit.awareness()),
          facing_of(unit.facing())};
}

Stand stand_of(const Board& board, const KnownUnit& unit) {
  return {spot_at(board, unit.at()).value(), length_of(unit.base()), length_of(unit.height())};
}

Stand stand_of(const Board& board, const KnownContact& contact) {
  return {spot_at(board, contact.at()).value(), contact.look().base, contact.look().height};
}

}  // namespace vedette
