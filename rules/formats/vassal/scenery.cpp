#include "rules/formats/vassal/scenery.hpp"

#include <algorithm>
#include <array>

#include "rules/formats/toml/toml_writing.hpp"
#include "rules/formats/vassal/faces.hpp"

namespace vedette::vassal {

std::vector<Piece> scenery_among(const std::vector<Counter>& counters, const Surface& surface) {
  std::vector<Piece> scenery;
  for (const Counter& counter : counters) {
    if (counter.exclusion != Exclusion::scenery || !counter.at || !surface.place_of(*counter.at) ||
        recipe_for(*counter.piece).empty())
      continue;
    scenery.push_back(*counter.piece);
    scenery.back().at = *counter.at;
  }
  return scenery;
}

std::string terrain_of(const std::vector<Piece>& scenery, const Surface& surface,
                       Findings& findings) {
  // None of them is impassable, which would be a fault under a unit.
  constexpr std::array<std::string_view, 10> known{
      "woods", "forest", "jungle", "town", "city", "village", "hill", "mountain", "swamp", "rough"};
  std::map<std::string, std::set<std::string>> hexes;
  Counts tiles;
  for (const Piece& piece : scenery) {
    for (const std::string& word : words_in(piece.name)) {
      if (std::ranges::count(known, word) == 0) continue;
      if (hexes[word].insert(surface.place_of(piece.at).value()).second) ++tiles[word];
    }
  }
  if (hexes.empty()) return "";
  findings.guesses.push_back(
      "Tiles that are fixed to the map give it this terrain: " + list_of(tiles) + ".");
  std::string toml = "\n[map.terrain]\n";
  for (const auto& [terrain, labels] : hexes)
    toml += toml_list(terrain, std::vector(labels.begin(), labels.end()));
  return toml;
}

}  // namespace vedette::vassal
