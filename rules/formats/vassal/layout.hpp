#pragma once

// The boards of one map, laid side by side. A place is in the map's pixels, as in a saved game.

#include <map>
#include <span>
#include <string>
#include <vector>

#include "rules/formats/vassal/build_file.hpp"
#include "rules/formats/vassal/images.hpp"

namespace vedette::vassal {

struct PlacedBoard {
  const ModuleBoard* board = nullptr;
  bool is_reversed = false;
  Pixel origin;
  Pixel size;
  bool is_size_guessed = false;

  Pixel to_board(Pixel on_map) const;
  Pixel to_map(Pixel on_board) const;
  Box box() const { return {origin, {origin.x + size.x, origin.y + size.y}}; }
};

/// What names a place. Any part may be null.
struct Site {
  const PlacedBoard* board = nullptr;
  const BoardZone* zone = nullptr;

  const Grid* grid() const;
  /// Of the board or zone that owns the grid.
  Pixel grid_size() const;
  /// The grid's pattern within the zone's. The grid must be numbered.
  std::string pattern() const;

  friend auto operator<=>(const Site&, const Site&) = default;
};

class Layout {
 public:
  /// A board with no size of its own reaches to `farthest`. A board that the map lacks is skipped.
  Layout(const ModuleMap& map, const std::vector<BoardChoice>& choices, Images& images,
         Pixel farthest);

  const ModuleMap& map() const { return *map_; }
  const std::vector<PlacedBoard>& boards() const { return boards_; }
  /// The others go, and this one stays where it is.
  void keep_only(const std::string& board);

  Site site_at(Pixel at) const;
  /// The site of the hex grid that has the most hexes, and about how many that is.
  std::pair<Site, double> largest_hex_grid() const;
  /// Nothing if its board is not among these. Throws Refusal.
  std::optional<Pixel> place_of(const Pile& pile, Counts& unknown_labels);

 private:
  const ModuleMap* map_;
  std::vector<PlacedBoard> boards_;
  /// By board, and then by label. Each board's is made when it is first needed.
  std::map<const ModuleBoard*, std::map<std::string, Pixel>> named_places_;
  double cells_named_ = 0;
};

/// There must be a board.
Box box_around(std::span<const PlacedBoard> boards);

/// Every cell whose centre is in the box, and a rim of others. Throws Refusal if there are too many
/// to look up among zones with that many corners.
std::vector<Cell> cells_over(const Grid& grid, const Box& box, std::size_t corners);
std::size_t corners_on(const ModuleBoard& board);

}  // namespace vedette::vassal
