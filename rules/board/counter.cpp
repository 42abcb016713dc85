#include "rules/board/counter.hpp"

namespace vedette {

const Vocabulary<Marker>& marker_names() {
  static const Vocabulary<Marker> vocabulary{{"attack", "prepared-assault", "fieldwork", "moving",
                                              "retreating", "road", "moved", "fired", "fought",
                                              "digging", "engaged", "spotted"}};
  return vocabulary;
}

Facing facing_of(double degrees) {
  constexpr Facing full_turn = 360 * whole_length;
  return (length_of(std::fmod(degrees, 360)) + full_turn) % full_turn;
}

}  // namespace vedette
