#include "rules/board/counter.hpp"

namespace vedette {

const Vocabulary<Marker>& marker_names() {
  static const Vocabulary<Marker> vocabulary{
      {"attack", "prepared-assault", "fieldwork", "moving", "retreating", "road", "moved", "fired",
       "fought", "digging", "engaged", "spotted", "faltered", "charged"}};
  return vocabulary;
}

}  // namespace vedette
