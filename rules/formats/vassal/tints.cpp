#include "rules/formats/vassal/tints.hpp"

#include <algorithm>
#include <cmath>

#include "rules/formats/vassal/faces.hpp"

namespace vedette::vassal {

bool look_alike(const Tint& one, const Tint& other) {
  // Scans of one sheet of counters differ by less.
  constexpr double nearest_other_colour = 36;
  return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]) < nearest_other_colour;
}

std::optional<Tint> Tints::of(const Piece& piece) {
  constexpr double largest_counter = 512 * 512;
  constexpr double most_pixels = 2e8;
  const Recipe recipe = recipe_for(piece);
  if (recipe.empty()) return std::nullopt;
  const auto [known, is_new] = known_.try_emplace(recipe[0].image);
  const auto size = is_new ? images_.size_of(known->first) : std::nullopt;
  if (!size || size->x * size->y > largest_counter || pixels_ > most_pixels) return known->second;
  pixels_ += size->x * size->y;
  const auto pixels = images_.decode(known->first, true);
  if (!pixels) return std::nullopt;
  // The median, since most of a counter is background.
  Tint& tint = known->second.emplace();
  for (std::size_t channel = 0; channel < tint.size(); ++channel) {
    std::vector<unsigned char> values;
    for (std::size_t at = channel; at < pixels->bytes.size(); at += 3)
      values.push_back(pixels->bytes[at]);
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    tint.at(channel) = *middle;
  }
  return tint;
}

}  // namespace vedette::vassal
