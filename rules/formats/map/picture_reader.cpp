#include "rules/formats/map/picture_reader.hpp"

#include <fmt/core.h>

#include "rules/board/drawing_layout.hpp"

namespace vedette {
namespace {

std::optional<DrawingPoint> read_pixel(const TomlValue& value) {
  constexpr double farthest = 1e6;
  const std::vector<TomlValue> parts = value.list();
  if (parts.size() != 2) {
    if (value) value.fault("this is not a pixel; write two numbers, as in [40, 35]");
    return std::nullopt;
  }
  const auto x = parts[0].number(-farthest, farthest);
  const auto y = parts[1].number(-farthest, farthest);
  return x && y ? std::optional(DrawingPoint{*x, *y}) : std::nullopt;
}

/// Aligns the pixels `from` and `to` with the first and last hexes, or the table's corners.
void line_up(const TomlValue& table, const PictureFile& file, const Board& board,
             Picture& picture) {
  const auto from = read_pixel(table["from"].required("[40, 35]"));
  const auto to = read_pixel(table["to"].required("[1200, 900]"));
  if (!from || !to) return;
  const DrawingLayout layout(board);
  const DrawingPoint first = layout.at(board.is_table() ? Spot(Point{}) : board.grid().at(1, 1));
  const DrawingPoint last =
      board.is_table() ? layout.size()
                       : layout.at(board.grid().at(board.grid().columns, board.grid().rows));
  const DrawingPoint span{last.x - first.x, last.y - first.y};
  // A map with one row or column gives the scale along only one axis.
  const auto scale_of = [](double length, double pixels) {
    return std::abs(length) > 0.01 && std::abs(pixels) >= 1 ? length / pixels : 0;
  };
  DrawingPoint scale{scale_of(span.x, to->x - from->x), scale_of(span.y, to->y - from->y)};
  if (std::abs(span.x) <= 0.01) scale.x = scale.y;
  if (std::abs(span.y) <= 0.01) scale.y = scale.x;
  if (scale.x <= 0 || scale.y <= 0) {
    table["to"].fault(fmt::format(
        R"("to" must be to the right of "from", and below it; they are the pixels at {})",
        board.is_table() ? "the table's top left and bottom right corners"
                         : "the centres of the first hex and the last"));
    return;
  }
  picture.left = (first.x - from->x * scale.x) / layout.size().x;
  picture.top = (first.y - from->y * scale.y) / layout.size().y;
  picture.width = file.width * scale.x / layout.size().x;
  picture.height = file.height * scale.y / layout.size().y;
}

}  // namespace

std::optional<Picture> read_picture(const TomlValue& value, const Board& board,
                                    PictureFiles& files) {
  const TomlValue table = value.is_text() ? value : value.table({"file", "from", "to"});
  const TomlValue path = value.is_text() ? value : table["file"].required(R"("map.jpg")");
  const PictureFile* file = files.open(path, PictureUse::map);
  const PictureFile unread;
  Picture picture;
  if (table["from"] || table["to"])
    line_up(table, file == nullptr ? unread : *file, board, picture);
  if (file == nullptr) return std::nullopt;
  picture.id = file->id;
  return picture;
}

}  // namespace vedette
