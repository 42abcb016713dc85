#pragma once

// What a layout becomes in a scenario: hexes, or else a table.

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/formats/vassal/counter.hpp"
#include "rules/formats/vassal/printed_labels.hpp"

namespace vedette::vassal {

class Surface {
 public:
  Surface(const Layout& layout, const std::vector<Counter>& counters, Images& images,
          Findings& findings);

  bool is_a_table() const { return !plan_; }
  /// Those that are played on. Others hold only tracks and charts.
  const std::vector<PlacedBoard>& boards() const { return boards_; }
  /// "12 by 10 hexes".
  std::string size() const;
  /// `[map]` and its numbering.
  std::string toml() const;
  /// The places that `from` and `to` of `[map.picture]` stand for.
  std::pair<Pixel, Pixel> anchors() const;
  /// `from` and `to` for a zone that covers it all. Empty if that many would be over the limit.
  std::string whole_zone(std::size_t sides) const;

  /// As the value of `at`. Nothing if it is not on the surface.
  std::optional<std::string> place_of(Pixel at) const;
  /// Takes a place on the surface for a side's unit, unless an enemy is in the way.
  bool claim(Pixel at, std::size_t side);

 private:
  /// To the hundredth of an inch.
  Pixel in_inches(Pixel at) const;

  std::optional<HexPlan> plan_;
  PrintedLabels labels_;
  std::vector<PlacedBoard> boards_;
  Box box_;
  double pixels_per_inch_ = 1;
  /// By hex or square inch, and then by side.
  std::map<Cell, std::map<std::size_t, std::vector<Pixel>>> claims_;
};

}  // namespace vedette::vassal
