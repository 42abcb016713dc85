#include "clients/print/sheet.hpp"

#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include "clients/print/forces.hpp"
#include "clients/print/ground.hpp"
#include "rules/seat/wire/wire.hpp"

namespace vedette::print {
namespace {

constexpr double margin = 24;
constexpr double heading_height = 56;
constexpr double line_height = 16;
constexpr double column_width = 440;
constexpr std::size_t characters_in_a_column = 70;

std::string subtitle_of(const v1::Snapshot& view, const Board& board) {
  const v1::Briefing& briefing = view.briefing();
  const v1::Seat& seat = briefing.seat();
  const auto side = std::ranges::find(briefing.sides(), seat.name(), &v1::Side::id);
  std::string text = seat.side().empty()
                         ? "Every unit at the start: for the referee alone."
                         : fmt::format("What {} knows at the start.",
                                       side == briefing.sides().end() ? seat.name() : side->name());
  if (!board.is_table()) return text;
  return fmt::format("{} The table is {} by {}. {}", text, units_in(board.table().width),
                     board.text_of(board.table().depth), board.table().ground_scale);
}

void lay_picture(Element map, const v1::Picture& picture, const std::string& url,
                 DrawingPoint size) {
  add(map, "image",
      {{"x", picture.left() * size.x},
       {"y", picture.top() * size.y},
       {"width", picture.width() * size.x},
       {"height", picture.height() * size.y},
       {"preserveAspectRatio", "none"},
       {"xlink:href", url}});
}

/// `draw_key` and `draw_listing` return the y coordinate of their bottom edge.
double draw_key(Element page, const std::vector<Swatch>& key, double top, double width) {
  DrawingPoint at{0, top};
  for (const auto& [name, fill] : key) {
    const double length = 52 + 7 * static_cast<double>(name.size());
    if (at.x > 0 && at.x + length > width) at = {0, at.y + 28};
    add(page, "rect",
        {{"x", at.x},
         {"y", at.y},
         {"width", 32},
         {"height", 22},
         {"fill", fill},
         {"stroke", "#8a8570"}});
    add_text(page, {at.x + 38, at.y + 15}, name);
    at.x += length;
  }
  return at.y + 28;
}

/// Wraps each long line at the last space that fits.
std::vector<std::string> wrapped(const std::vector<std::string>& lines) {
  std::vector<std::string> rows;
  for (std::string rest : lines) {
    while (rest.size() > characters_in_a_column) {
      const std::size_t space = rest.rfind(' ', characters_in_a_column);
      if (space == std::string::npos || space < characters_in_a_column / 3) break;
      rows.push_back(rest.substr(0, space));
      rest = "\u2003\u2003" + rest.substr(space + 1);
    }
    rows.push_back(cut_to(characters_in_a_column, rest));
  }
  return rows;
}

double draw_listing(Element page, const Listing& listing, double top, double width) {
  add_text(page, {0, top + 24}, listing.heading,
           {{"fill", listing.colour}, {"font-size", 14}, {"font-weight", "bold"}});
  const std::vector<std::string> lines = wrapped(listing.lines);
  const auto columns = static_cast<std::size_t>(width / column_width);
  const std::size_t rows = (lines.size() + columns - 1) / columns;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const std::size_t column = index / rows;
    add_text(page,
             {column_width * static_cast<double>(column),
              top + 28 + line_height * static_cast<double>(1 + index % rows)},
             lines[index]);
  }
  return top + 32 + line_height * static_cast<double>(rows);
}

}  // namespace

std::string draw_sheet(const v1::Snapshot& view, const std::string& picture_url) {
  const PublicRules public_rules = read_public_rules(view.briefing());
  const Layout layout(public_rules.board);
  const DrawingPoint size = layout.size();
  const double width = std::max(size.x, column_width);

  const pugi::xml_document document;
  Element root = add(document.root(), "svg",
                     {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                      {"font-family", "sans-serif"},
                      {"font-size", 11}});
  add(root, "rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "#fff"}});
  const Element page = add(root, "g", {{"transform", fmt::format("translate({0} {0})", margin)}});
  add_text(page, {0, 18}, view.briefing().title(), {{"font-size", 22}, {"font-weight", "bold"}});
  add_text(page, {0, 40}, subtitle_of(view, public_rules.board), {{"font-size", 13}});

  // An inner svg clips what hangs over the board's edge.
  const Element map =
      add(page, "svg", {{"y", heading_height}, {"width", size.x}, {"height", size.y}});
  if (!picture_url.empty()) lay_picture(map, view.briefing().map().picture(), picture_url, size);
  const std::vector<Swatch> key =
      draw_ground(map, layout, public_rules.movement_costs, !picture_url.empty());
  double bottom = draw_key(page, key, heading_height + size.y + 16, width);
  for (const Listing& listing : draw_forces(map, layout, public_rules, view)) {
    bottom = draw_listing(page, listing, bottom, width);
  }
  root.append_attribute("viewBox") =
      fmt::format("0 0 {} {}", std::ceil(width + 2 * margin), std::ceil(bottom + 2 * margin))
          .c_str();

  std::ostringstream text;
  document.save(text, "");
  return text.str();
}

}  // namespace vedette::print
