#include "rules/board/counter.hpp"

#include <cmath>

namespace vedette {

const Vocabulary<Marker>& marker_names() {
  static const Vocabulary<Marker> vocabulary{{"attack", "prepared-assault", "fieldwork", "moving",
                                              "retreating", "road", "moved", "fired", "fought",
                                              "digging", "engaged"}};
  return vocabulary;
}

Movement Movement::from_points(double points) {
  return {std::llround(points * 100)};
}

}  // namespace vedette
