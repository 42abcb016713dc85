#include "rules/formats/vassal/layout.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/vassal/limits.hpp"

namespace vedette::vassal {
namespace {

/// Also says whether that is only a guess.
std::pair<Pixel, bool> size_of_board(const ModuleBoard& board, Images& images, Pixel farthest) {
  constexpr Pixel usual{1500, 1000};
  constexpr double smallest_picture = 200;
  Pixel zoned;
  for (const BoardZone& zone : board.zones)
    zoned = {std::max(zoned.x, zone.box.most.x), std::max(zoned.y, zone.box.most.y)};
  const Pixel own = images.size_of(board.image).value_or(board.size);
  // A zone may stray over the picture's edge, but one far beyond it shows that the picture is
  // wrong.
  const bool is_credible = own.x >= std::max(1.0, zoned.x / 2) &&
                           own.y >= std::max(1.0, zoned.y / 2) &&
                           (board.image.empty() || std::max(own.x, own.y) >= smallest_picture);
  if (is_credible) return {own, false};
  if (zoned.x > 0 && zoned.y > 0 && !board.grid) return {zoned, true};
  return {{std::max({usual.x, zoned.x, farthest.x * 1.05}),
           std::max({usual.y, zoned.y, farthest.y * 1.05})},
          true};
}

void check_cell_count(double count) {
  if (count <= most_grid_cells) return;
  throw Refusal(fmt::format("its map has about {:.0f} cells, which is over the limit of {}", count,
                            most_grid_cells));
}

Site site_on(const PlacedBoard& board, Pixel on_board) {
  const std::vector<BoardZone>& zones = board.board->zones;
  const auto zone =
      std::ranges::find_if(zones, [&](const BoardZone& each) { return each.holds(on_board); });
  return {&board, zone == zones.end() ? nullptr : &*zone};
}

/// The board's own grid, and then those of its zones.
std::vector<Site> grids_on(const PlacedBoard& board) {
  std::vector<Site> sites;
  if (board.board->grid) sites.push_back({&board, nullptr});
  for (const BoardZone& zone : board.board->zones) {
    if (zone.grid && !zone.uses_board_grid) sites.push_back({&board, &zone});
  }
  return sites;
}

/// `cells` counts those of all the boards so far.
std::map<std::string, Pixel> named_places_on(const PlacedBoard& board, double& cells) {
  std::map<std::string, Pixel> places = board.board->regions;
  std::map<std::string, Pixel> without_zones;
  const std::vector<Site> grids = grids_on(board);
  for (const Site& own : grids)
    cells += own.grid_size().x * own.grid_size().y / (own.grid()->dx * own.grid()->dy);
  check_cell_count(cells);
  for (const Site& own : grids) {
    const Grid& grid = *own.grid();
    if (!grid.numbering) continue;
    const Box box = own.zone == nullptr ? Box{{}, board.size} : own.zone->box;
    for (const Cell cell : cells_over(grid, box, corners_on(*board.board) * grids.size())) {
      const Pixel centre = grid.centre_of(cell);
      const Site site = site_on(board, centre);
      if (site.grid() == &grid)
        places.try_emplace(grid.label_of(cell, own.grid_size(), site.pattern()), centre);
      without_zones.try_emplace(grid.label_of(cell, own.grid_size(), grid.numbering->pattern()),
                                centre);
    }
  }
  for (const BoardZone& zone : board.board->zones) {
    const auto [least, most] = zone.box;
    places.try_emplace(zone.name, Pixel{(least.x + most.x) / 2, (least.y + most.y) / 2});
  }
  places.merge(without_zones);
  return places;
}

}  // namespace

Pixel PlacedBoard::to_board(Pixel on_map) const {
  const Pixel at{on_map.x - origin.x, on_map.y - origin.y};
  return is_reversed ? Pixel{size.x - at.x, size.y - at.y} : at;
}

Pixel PlacedBoard::to_map(Pixel on_board) const {
  const Pixel at = is_reversed ? Pixel{size.x - on_board.x, size.y - on_board.y} : on_board;
  return {origin.x + at.x, origin.y + at.y};
}

const Grid* Site::grid() const {
  if (board == nullptr) return nullptr;
  const auto& grid = zone == nullptr || zone->uses_board_grid ? board->board->grid : zone->grid;
  return grid ? &*grid : nullptr;
}

Pixel Site::grid_size() const {
  return zone == nullptr || zone->uses_board_grid ? board->size : zone->box.size();
}

std::string Site::pattern() const {
  std::string own = grid()->numbering.value().pattern();
  if (zone == nullptr || zone->format.find("$gridLocation$") == std::string::npos) return own;
  return with_value(with_value(zone->format, "gridLocation", own), "name", zone->name);
}

Layout::Layout(const ModuleMap& map, const std::vector<BoardChoice>& choices, Images& images,
               Pixel farthest)
    : map_(&map) {
  std::vector<const BoardChoice*> found;
  for (const BoardChoice& choice : choices) {
    const auto board = std::ranges::find(map.boards, choice.board, &ModuleBoard::name);
    if (board == map.boards.end()) continue;
    const auto [size, is_guessed] = size_of_board(*board, images, farthest);
    boards_.push_back({&*board, choice.is_reversed, map.margin, size, is_guessed});
    found.push_back(&choice);
  }
  for (std::size_t one = 0; one < found.size(); ++one) {
    for (std::size_t other = 0; other < found.size(); ++other) {
      if (found[other]->row == found[one]->row && found[other]->column < found[one]->column)
        boards_[one].origin.x += boards_[other].size.x;
      if (found[other]->column == found[one]->column && found[other]->row < found[one]->row)
        boards_[one].origin.y += boards_[other].size.y;
    }
  }
}

void Layout::keep_only(const std::string& board) {
  std::erase_if(boards_, [&](const PlacedBoard& each) { return each.board->name != board; });
}

Box box_around(std::span<const PlacedBoard> boards) {
  Box all = boards.front().box();
  for (const PlacedBoard& board : boards) {
    const auto [least, most] = board.box();
    all = {{std::min(all.least.x, least.x), std::min(all.least.y, least.y)},
           {std::max(all.most.x, most.x), std::max(all.most.y, most.y)}};
  }
  return all;
}

Site Layout::site_at(Pixel at) const {
  // The centres of half hexes lie on a board's edge, give or take some rounding.
  for (const double rim : {0, 4}) {
    for (const PlacedBoard& board : boards_) {
      const Pixel on_board = board.to_board(at);
      if (Box{{-rim, -rim}, {board.size.x + rim, board.size.y + rim}}.holds(on_board))
        return site_on(board, on_board);
    }
  }
  return {};
}

std::pair<Site, double> Layout::largest_hex_grid() const {
  std::pair<Site, double> largest{{}, 0};
  for (const PlacedBoard& board : boards_) {
    for (const Site& site : grids_on(board)) {
      const Grid& grid = *site.grid();
      const double cells = site.grid_size().x * site.grid_size().y / (grid.dx * grid.dy);
      if (grid.has_hexes && cells > largest.second) largest = {site, cells};
    }
  }
  return largest;
}

std::optional<Pixel> Layout::place_of(const Pile& pile, Counts& unknown_labels) {
  const auto board = std::ranges::find_if(boards_, [&](const PlacedBoard& each) {
    return pile.board.empty() || each.board->name == pile.board;
  });
  if (board == boards_.end()) return std::nullopt;
  if (pile.location.empty()) return board->to_map(pile.at);
  const auto [places, is_new] = named_places_.try_emplace(board->board);
  if (is_new) places->second = named_places_on(*board, cells_named_);
  const auto named = places->second.find(pile.location);
  if (named == places->second.end()) ++unknown_labels[pile.location];
  return board->to_map(named == places->second.end() ? pile.at : named->second);
}

std::vector<Cell> cells_over(const Grid& grid, const Box& box, std::size_t corners) {
  // An ordinary board's zones are far within this.
  constexpr double most_tests = 1e9;
  const Cell least = grid.cell_at(box.least);
  const Cell most = grid.cell_at(box.most);
  const double count = (most.column - least.column + 1.0) * (most.row - least.row + 1.0);
  check_cell_count(count);
  if (count * static_cast<double>(corners) > most_tests) {
    throw Refusal(fmt::format(
        "its map's cells times its zones' corners are over the limit of {:.0f}", most_tests));
  }
  std::vector<Cell> cells;
  for (int column = least.column - 1; column <= most.column + 1; ++column) {
    for (int row = least.row - 1; row <= most.row + 1; ++row) cells.push_back({column, row});
  }
  return cells;
}

std::size_t corners_on(const ModuleBoard& board) {
  std::size_t corners = 1;
  for (const BoardZone& zone : board.zones) corners += zone.outline.size() + 1;
  return corners;
}

}  // namespace vedette::vassal
