#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/formats/vassal/build_file.hpp"

namespace vedette::vassal {

/// Why a piece is not a unit.
enum class Exclusion : std::uint8_t { none, scenery, card, marker, no_side, not_in_setup };

/// A piece that may become a unit: where it was found, and what is guessed about it.
struct Counter {
  const Piece* piece = nullptr;
  /// Null if the module no longer has the slot that it came from.
  const Slot* slot = nullptr;
  /// Set if it is on the map that is being imported.
  std::optional<Pixel> at;
  /// The name of its zone, or else of its map. Empty for one from the palette.
  std::string found_in;
  /// Null unless it is on a map.
  const ModuleMap* map = nullptr;
  bool is_in_a_deck = false;
  bool is_from_the_palette = false;

  Exclusion exclusion = Exclusion::none;
  std::optional<std::size_t> side;
  std::string reason;
  bool is_doubtful = false;

  /// Never empty.
  std::string name() const;
  /// Its palette's innermost folder, or else where it was found.
  std::string group() const;
  /// Its arm, such as "cavalry", if its name gives one that is not infantry.
  std::string type() const;
  /// Such as "6-4-8", if its labels, its properties or its name have them.
  std::string factors() const;
  std::string factors_in_its_name() const;
};

/// The factors that VASSAL would write on it as a label. Empty if there are none.
std::string labelled_factors(const Piece& piece);

}  // namespace vedette::vassal
