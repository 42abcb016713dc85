#include "rules/scenario/public/face.hpp"

#include "rules/text/plain_text.hpp"

namespace vedette {

Face face_with(std::string factors) {
  constexpr int largest_factor = 999;
  // The other bytes are those of the dashes that text copied from a rulebook has.
  const std::vector<std::string> parts = parts_of(factors, "-\u2010\u2011\u2012\u2013\u2014");
  Face face{std::move(factors), "", {}, {}};
  if (parts.size() != 2 && parts.size() != 3) return face;
  if (const auto strength = whole_number_in(parts.front(), 0, largest_factor))
    face.strength = static_cast<std::uint32_t>(*strength);
  if (const auto movement = whole_number_in(parts.back(), 0, largest_factor))
    face.movement = Movement::from_points(*movement);
  return face;
}

}  // namespace vedette
