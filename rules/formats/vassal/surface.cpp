#include "rules/formats/vassal/surface.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "rules/formats/toml/toml_writing.hpp"
#include "rules/formats/vassal/faces.hpp"
#include "rules/formats/vassal/sheets.hpp"

namespace vedette::vassal {
namespace {

/// The width of a square of the grid, or else of the usual counter.
double inch_of(const Layout& layout, const std::vector<Counter>& counters, Images& images) {
  const auto& grid = layout.boards()[0].board->grid;
  std::vector<double> widths;
  for (const Counter& counter : counters) {
    const Recipe recipe = counter.side ? recipe_for(*counter.piece) : Recipe();
    const auto size = recipe.empty() ? std::nullopt : images.size_of(recipe[0].image);
    if (size) widths.push_back(std::min(size->x, size->y));
  }
  std::ranges::sort(widths);
  const double usual = widths.empty() ? 75 : widths[widths.size() / 2];
  const Pixel size = box_around(layout.boards()).size();
  // A table must be a few bases wide, and at most 50,000 inches.
  const double inch = std::max(grid ? std::min(grid->dx, grid->dy) : usual, 16.0);
  return std::max(std::min(inch, std::min(size.x, size.y) / 4), std::max(size.x, size.y) / 10'000);
}

}  // namespace

Surface::Surface(const Layout& layout, const std::vector<Counter>& counters, Images& images,
                 Findings& findings)
    : boards_(layout.boards()), box_(box_around(boards_)) {
  std::vector<Pixel> occupied;
  for (const Counter& counter : counters) {
    if (counter.side && counter.at) occupied.push_back(*counter.at);
  }
  plan_ = HexPlan::of(layout, occupied);
  if (!plan_) {
    pixels_per_inch_ = inch_of(layout, counters, images);
    findings.guesses.push_back(
        fmt::format("The map has no hexes, so it is a table, with {:.0f} pixels to the inch.",
                    pixels_per_inch_));
    return;
  }
  labels_ = printed_labels_for(*plan_, findings);
  std::set<Site> used;
  for (const ColumnAndRow hex : hexes_of(plan_->grid())) used.insert(plan_->site_of(hex));
  boards_.clear();
  Counts others;
  for (const PlacedBoard& board : layout.boards()) {
    const bool is_used = std::ranges::count(used, &board, &Site::board) > 0;
    if (is_used) boards_.push_back(board);
    if (!is_used) others[board.board->name] = 1;
    for (const BoardZone& zone : board.board->zones) {
      if (is_used && !used.contains({&board, &zone})) others[zone.name] = 1;
    }
  }
  findings.omit("Boards and zones with no hexes that line up with the map's", others);
}

std::string Surface::size() const {
  if (plan_) return fmt::format("{} by {} hexes", labels_.grid.columns, labels_.grid.rows);
  const Pixel inches = in_inches(box_.most);
  return fmt::format("a table of {} by {} inches", inches.x, inches.y);
}

std::string Surface::toml() const {
  if (!plan_) {
    const Pixel inches = in_inches(box_.most);
    return fmt::format("[map]\nkind = \"table\"\nwidth = {}\ndepth = {}\nunit = \"inch\"\n",
                       inches.x, inches.y);
  }
  const HexGrid& grid = labels_.grid;
  const bool is_odd = grid.stagger == Stagger::odd_columns || grid.stagger == Stagger::odd_rows;
  return fmt::format("[map]\nkind = \"hex\"\ncolumns = {}\nrows = {}\n{} = \"{}\"\n{}",
                     grid.columns, grid.rows, grid.is_pointy() ? "right_rows" : "low_columns",
                     is_odd ? "odd" : "even", labels_.toml);
}

std::pair<Pixel, Pixel> Surface::anchors() const {
  if (!plan_) return {box_.least, box_.most};
  return {plan_->centre_of({}), plan_->centre_of({labels_.grid.columns, labels_.grid.rows})};
}

std::string Surface::whole_zone(std::size_t sides) const {
  constexpr std::size_t most_hexes_in_zones = 1'000'000;
  if (!plan_)
    return fmt::format("from = [0, 0]\nto = {}\n", place_of(box_.most).value_or("[1, 1]"));
  const HexGrid& grid = labels_.grid;
  if (sides * grid.cell_count() > most_hexes_in_zones) return "";
  return fmt::format("from = {}\nto = {}\n", toml_text(grid.label(grid.at(1, 1))),
                     toml_text(grid.label(grid.at(grid.columns, grid.rows))));
}

std::optional<std::string> Surface::place_of(Pixel at) const {
  if (plan_) {
    const auto hex = plan_->hex_at(at);
    if (!hex) return std::nullopt;
    return toml_text(labels_.grid.label(labels_.grid.at(hex->column, hex->row)));
  }
  if (!box_.holds(at)) return std::nullopt;
  return fmt::format("[{}, {}]", in_inches(at).x, in_inches(at).y);
}

bool Surface::claim(Pixel at, std::size_t side) {
  const Pixel inches = plan_ ? Pixel{} : in_inches(at);
  const ColumnAndRow hex =
      plan_ ? plan_->hex_at(at).value()
            : ColumnAndRow{static_cast<int>(inches.x), static_cast<int>(inches.y)};
  const auto overlaps = [&](Pixel other) {
    return std::hypot(other.x - inches.x, other.y - inches.y) < 1 - 1e-9;
  };
  const int reach = plan_ ? 0 : 1;
  for (int column = hex.column - reach; column <= hex.column + reach; ++column) {
    for (int row = hex.row - reach; row <= hex.row + reach; ++row) {
      for (const auto& [owner, places] : claims_[{column, row}]) {
        if (owner != side && std::ranges::any_of(places, overlaps)) return false;
      }
    }
  }
  claims_[{hex.column, hex.row}][side].push_back(inches);
  return true;
}

Pixel Surface::in_inches(Pixel at) const {
  const auto inches = [&](double pixels) {
    return std::max(0.0, std::round(100 * pixels / pixels_per_inch_)) / 100;
  };
  return {inches(at.x - box_.least.x), inches(at.y - box_.least.y)};
}

}  // namespace vedette::vassal
