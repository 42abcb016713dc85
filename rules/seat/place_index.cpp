#include "rules/seat/place_index.hpp"

namespace vedette {

void PlaceIndex::add(Place place, std::uint32_t number) {
  place.has_point() ? points_.add(place.point(), number) : hexes_.add(label_for(place), number);
}

void PlaceIndex::remove(Place place, std::uint32_t number) {
  place.has_point() ? points_.remove(place.point(), number)
                    : hexes_.remove(label_for(place), number);
}

void PlaceIndex::close_gap(std::uint32_t removed) {
  hexes_.close_gap(removed);
  points_.close_gap(removed);
}

std::vector<std::uint32_t> PlaceIndex::near(const Board& board, Spot spot, Length range) const {
  std::vector<std::uint32_t> numbers;
  const auto add = [&](std::uint32_t number) { numbers.push_back(number); };
  const Length hexes = range / whole_length;
  if (board.is_table()) {
    points_.visit_in(Box{spot.point(), spot.point()}.grown(range), add);
  } else if (3 * squared(hexes) > hexes_.size()) {
    hexes_.visit_all(add);
  } else {
    for_each_within(static_cast<int>(hexes), spot.hex(), [&](Hex hex) {
      if (board.contains(hex)) hexes_.visit_candidates(label_for({board, hex}), add);
    });
  }
  std::ranges::sort(numbers);
  numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
  return numbers;
}

}  // namespace vedette
