#pragma once

// The rectangle of Vedette's hexes that covers a layout's hex grids.

#include <optional>
#include <span>
#include <vector>

#include "rules/board/hex/hex_grid.hpp"
#include "rules/formats/vassal/layout.hpp"

namespace vedette::vassal {

class HexPlan {
 public:
  /// Nothing if the layout has no hexes. A hex is on the map if its centre is in a hex grid, or if
  /// one of `occupied` is. Throws Refusal.
  static std::optional<HexPlan> of(const Layout& layout, std::span<const Pixel> occupied);

  /// It has no numbering.
  const HexGrid& grid() const { return grid_; }
  Pixel centre_of(ColumnAndRow hex) const;
  /// Nothing if the place is not in one of the grids that the plan covers.
  std::optional<ColumnAndRow> hex_at(Pixel at) const;
  /// It has no board if the hex only fills out the rectangle.
  const Site& site_of(ColumnAndRow hex) const;
  /// The two numbers that the site's grid gives the hex, or would if it reached so far.
  Cell numbers_of(ColumnAndRow hex, const Site& site) const;

 private:
  HexPlan(const Layout& layout, const Site& main);

  /// A row of the lattice zigzags as the main grid's numbered rows do, so that the map's top row
  /// has one number all along it.
  Cell lattice_cell_at(Pixel at) const;
  Pixel lattice_centre_of(Cell cell) const;
  /// Nothing unless the place is in a hex that lines up with the lattice.
  std::optional<std::pair<Cell, Site>> locate(Pixel at) const;
  /// Nothing if it is outside the rectangle.
  std::optional<ColumnAndRow> hex_of(Cell cell) const;
  void cover(const std::map<Cell, Site>& cells);

  const Layout* layout_;
  /// The main grid, moved to the map's pixels.
  Grid lattice_;
  bool are_odd_columns_raised_ = false;
  Cell first_;
  HexGrid grid_;
  std::vector<Site> sites_;
};

}  // namespace vedette::vassal
