#include "rules/sight/explain/explanation.hpp"

#include <fmt/format.h>

namespace vedette {

std::string Explanation::add_trace(const HexMap& map, const Vocabulary<Terrain>& terrain, Hex from,
                                   const std::vector<Hex>& offsets) {
  std::vector<std::string> described;
  std::vector<std::string>& codes = traces.emplace_back();
  for (const Hex offset : offsets) {
    described.push_back(describe_hex(map, terrain, from + offset));
    if (map.grid.contains(from + offset)) codes.push_back(map.grid.code(from + offset));
  }
  return fmt::to_string(fmt::join(described, ", then "));
}

std::string count_of_hexes(int count) {
  return fmt::format("{} {}", count, count == 1 ? "hex" : "hexes");
}

std::string describe_hex(const HexMap& map, const Vocabulary<Terrain>& terrain, Hex hex) {
  if (!map.grid.contains(hex)) return "a hex off the map";
  const std::vector<std::string> names = terrain.names_in(map.terrain_at(hex));
  return fmt::format("{} ({})", map.grid.label(hex), fmt::join(names, ", "));
}

}  // namespace vedette
