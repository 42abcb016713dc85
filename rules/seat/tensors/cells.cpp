#include "rules/seat/tensors/cells.hpp"

namespace vedette::tensors {
namespace {

Length divided_up(Length whole, Length part) {
  return std::max<Length>((whole + part - 1) / part, 1);
}

}  // namespace

Cells::Cells(const Board& board) {
  if (!board.is_table()) {
    grid_ = board.grid();
    rows_ = grid_->rows;
    columns_ = grid_->columns;
    return;
  }
  extent_ = {board.table().width, board.table().depth};
  side_ = divided_up(std::max(extent_.x, extent_.y), along_a_table);
  rows_ = divided_up(extent_.y, side_);
  columns_ = divided_up(extent_.x, side_);
}

Cell Cells::of(Spot spot) const {
  if (grid_) return grid_->cell_of(spot.hex());
  const Length row = std::min(spot.point().y / side_, rows_ - 1);
  return static_cast<Cell>(row * columns_ + std::min(spot.point().x / side_, columns_ - 1));
}

Spot Cells::middle_of(Cell cell) const {
  if (grid_) return grid_->hex_of(cell);
  // The last row or column may be cut short by the table's edge.
  const auto middle = [&](Cell index, Length edge) {
    const Length start = static_cast<Length>(index) * side_;
    return (start + std::min(start + side_, edge)) / 2;
  };
  return Point{middle(cell % columns(), extent_.x), middle(cell / columns(), extent_.y)};
}

}  // namespace vedette::tensors
