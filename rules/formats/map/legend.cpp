#include "rules/formats/map/legend.hpp"

namespace vedette {

LegendEntry read_legend_entry(const TomlValue& value, const Vocabulary<Terrain>& terrain) {
  if (!value.is_table()) return {value.tags(terrain, "terrain"), {}};
  const TomlValue table = value.table({"terrain", "elevation"});
  LegendEntry entry{table["terrain"].tags(terrain, "terrain"), {}};
  if (const auto metres = table["elevation"].integer(-most_metres, most_metres)) {
    entry.elevation = static_cast<std::int16_t>(*metres);
  }
  return entry;
}

}  // namespace vedette
