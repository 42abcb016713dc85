#pragma once

// Counters as `[[unit]]` tables, with their pictures.

#include <string>
#include <vector>

#include "rules/formats/vassal/face_painter.hpp"
#include "rules/formats/vassal/module_import.hpp"
#include "rules/formats/vassal/surface.hpp"

namespace vedette::vassal {

struct WrittenUnits {
  std::string toml;
  std::size_t count = 0;
  std::size_t on_map = 0;
  /// The ids of the sides that have a unit in the tray.
  std::set<std::string> sides_with_a_tray;
  /// These two only if `offers_corrections`.
  std::string spare_toml;
  std::vector<CounterKind> kinds;
  std::vector<SourceFile> pictures;
};

/// The pictures of the units that are kept take at most `picture_bytes`.
WrittenUnits write_units(const std::vector<Counter>& counters,
                         const std::vector<std::string>& side_ids, Surface& surface, Images& images,
                         std::size_t picture_bytes, const ModuleSettings& settings,
                         Findings& findings);

/// A different id for each name, in the same order. `fallback` is for a name that gives none.
std::vector<std::string> ids_for(const std::vector<std::string>& names,
                                 const std::string& fallback);

}  // namespace vedette::vassal
