#include "rules/formats/vassal/hex_plan.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "rules/formats/vassal/limits.hpp"

namespace vedette::vassal {
namespace {

Cell numbers_at(Pixel at, const Site& site) {
  const Grid& grid = *site.grid();
  return grid.numbers_of(grid.cell_at(site.board->to_board(at)), site.grid_size());
}

/// VASSAL numbers the margins too, and no map prints a number below zero.
bool has_a_printed_label(Pixel at, const Site& site) {
  if (!site.grid()->numbering) return true;
  const auto [column, row] = numbers_at(at, site);
  return column >= 0 && row >= 0;
}

}  // namespace

HexPlan::HexPlan(const Layout& layout, const Site& main)
    : layout_(&layout), lattice_(*main.grid()) {
  const Pixel origin = main.board->to_map(lattice_.centre_of({}));
  lattice_.x0 = lattice_.is_sideways ? origin.y : origin.x;
  lattice_.y0 = lattice_.is_sideways ? origin.x : origin.y;
  are_odd_columns_raised_ =
      (lattice_.numbering && lattice_.numbering->is_staggered) != main.board->is_reversed;
}

std::optional<HexPlan> HexPlan::of(const Layout& layout, std::span<const Pixel> occupied) {
  const Site main = layout.largest_hex_grid().first;
  if (main.board == nullptr) return std::nullopt;
  HexPlan plan(layout, main);
  std::size_t corners = 0;
  for (const PlacedBoard& board : layout.boards())
    corners = std::max(corners, corners_on(*board.board));
  std::vector<Pixel> places;
  const Box box = box_around(layout.boards());
  // With no numbers to go by, 0101 should be a whole hex, and not half of one on the edge.
  const double rim = plan.lattice_.numbering ? -plan.lattice_.dy : plan.lattice_.dy / 8;
  for (const Cell cell : cells_over(plan.lattice_, box, corners)) {
    const Pixel centre = plan.lattice_.centre_of(cell);
    if (centre.x >= box.least.x + rim && centre.y >= box.least.y + rim) places.push_back(centre);
  }
  std::map<Cell, Site> cells;
  std::map<Cell, Site> labelled;
  for (const Pixel at : places) {
    const auto found = plan.locate(at);
    if (found) cells.insert(*found);
    if (found && has_a_printed_label(at, found->second)) labelled.insert(*found);
  }
  if (labelled.empty()) labelled = std::move(cells);
  for (const Pixel at : occupied) {
    if (const auto found = plan.locate(at)) labelled.insert(*found);
  }
  if (labelled.empty()) return std::nullopt;
  plan.cover(labelled);
  return plan;
}

void HexPlan::cover(const std::map<Cell, Site>& cells) {
  first_ = cells.begin()->first;
  Cell last = cells.rbegin()->first;
  for (const auto& [cell, site] : cells) {
    first_.row = std::min(first_.row, cell.row);
    last.row = std::max(last.row, cell.row);
  }
  const int files = last.column - first_.column + 1;
  const int ranks = last.row - first_.row + 1;
  if (std::max(files, ranks) > HexGrid::longest_side) {
    throw Refusal(fmt::format("its map is {} by {} hexes, which is over the limit of {} a side",
                              files, ranks, HexGrid::longest_side));
  }
  const bool is_first_shifted = (first_.column % 2 != 0) != are_odd_columns_raised_;
  if (lattice_.is_sideways) {
    grid_ = {ranks, files, is_first_shifted ? Stagger::odd_rows : Stagger::even_rows};
  } else {
    grid_ = {files, ranks, is_first_shifted ? Stagger::odd_columns : Stagger::even_columns};
  }
  sites_.resize(grid_.cell_count());
  for (const auto& [cell, site] : cells) {
    if (const auto hex = hex_of(cell))
      sites_[grid_.cell_of(grid_.at(hex->column, hex->row))] = site;
  }
}

Cell HexPlan::lattice_cell_at(Pixel at) const {
  const auto [column, row] = lattice_.cell_at(at);
  return {column, row + (are_odd_columns_raised_ && column % 2 != 0 ? 1 : 0)};
}

Pixel HexPlan::lattice_centre_of(Cell cell) const {
  const auto [column, row] = cell;
  return lattice_.centre_of({column, row - (are_odd_columns_raised_ && column % 2 != 0 ? 1 : 0)});
}

std::optional<std::pair<Cell, Site>> HexPlan::locate(Pixel at) const {
  const Site site = layout_->site_at(at);
  const Grid* grid = site.grid();
  if (grid == nullptr || !grid->has_hexes || grid->is_sideways != lattice_.is_sideways ||
      std::abs(grid->dy / lattice_.dy - 1) > 0.1)
    return std::nullopt;
  const Pixel centre = site.board->to_map(grid->centre_of(grid->cell_at(site.board->to_board(at))));
  const Cell cell = lattice_cell_at(centre);
  const Pixel ours = lattice_centre_of(cell);
  if (std::hypot(ours.x - centre.x, ours.y - centre.y) > 0.4 * lattice_.dy) return std::nullopt;
  return std::pair(cell, site);
}

std::optional<ColumnAndRow> HexPlan::hex_of(Cell cell) const {
  ColumnAndRow hex{cell.column - first_.column + 1, cell.row - first_.row + 1};
  if (lattice_.is_sideways) std::swap(hex.column, hex.row);
  return grid_.contains(grid_.at(hex.column, hex.row)) ? std::optional(hex) : std::nullopt;
}

Pixel HexPlan::centre_of(ColumnAndRow hex) const {
  if (lattice_.is_sideways) std::swap(hex.column, hex.row);
  return lattice_centre_of({first_.column + hex.column - 1, first_.row + hex.row - 1});
}

std::optional<ColumnAndRow> HexPlan::hex_at(Pixel at) const {
  const auto found = locate(at);
  return found ? hex_of(found->first) : std::nullopt;
}

const Site& HexPlan::site_of(ColumnAndRow hex) const {
  return sites_[grid_.cell_of(grid_.at(hex.column, hex.row))];
}

Cell HexPlan::numbers_of(ColumnAndRow hex, const Site& site) const {
  return numbers_at(centre_of(hex), site);
}

}  // namespace vedette::vassal
