#include "rules/formats/vassal/board_painter.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "rules/formats/vassal/drawing.hpp"
#include "rules/formats/vassal/faces.hpp"
#include "rules/formats/vassal/limits.hpp"

namespace vedette::vassal {
namespace {

/// This leaves a scenario room for its counters.
constexpr std::size_t largest_board_bytes = 40U << 20U;
constexpr double longest_board_side = 16'384;
constexpr double most_board_pixels = 128e6;
constexpr int board_quality = 85;

/// How often a picture of this size must be halved for a scenario to hold it.
int halvings_for(Pixel size) {
  int count = 0;
  for (; std::max(size.x, size.y) > longest_board_side || size.x * size.y > most_board_pixels;
       ++count)
    size = {size.x / 2, size.y / 2};
  return count;
}

class BoardPainter {
 public:
  BoardPainter(Box box, Images& images)
      : images_(images),
        halvings_(halvings_for(box.size())),
        picture_{"", box.least, std::ldexp(1, -halvings_)},
        size_(picture_.pixel_at(box.most)) {}

  void add_board(const PlacedBoard& board, bool is_alone) {
    auto image = shrunk(board.board->image, true);
    if (!image) return;
    // A second copy of a large board would be hundreds of megabytes.
    if (is_alone && !board.is_reversed) {
      canvas_ = std::move(image);
      return;
    }
    const Pixel own = images_.size_of(board.board->image).value();
    draw(canvas(), *image, picture_.pixel_at(board.to_map({own.x / 2, own.y / 2})),
         board.is_reversed ? 180 : 0);
  }

  void add_scenery(const Piece& piece) {
    for (const Stamp& stamp : recipe_for(piece)) {
      const auto size = images_.require(stamp.image);
      pixels_of_scenery_ += size ? size->x * size->y : 0;
      if (pixels_of_scenery_ > 2 * most_board_pixels) return;
      const auto [tile, is_new] = tiles_.try_emplace(stamp.image);
      if (is_new) tile->second = shrunk(stamp.image, false);
      if (const auto& image = tile->second) {
        draw(canvas(), *image,
             picture_.pixel_at({piece.at.x + stamp.x_offset, piece.at.y + stamp.y_offset}),
             piece.facing);
      }
    }
  }

  std::optional<BoardPicture> finished() && {
    while (canvas_) {
      auto jpeg = as_jpeg(*canvas_, {0, 0, canvas_->width, canvas_->height}, board_quality);
      if (!jpeg) break;
      picture_.bytes = std::move(*jpeg);
      if (picture_.bytes.size() <= largest_board_bytes) return std::move(picture_);
      halve(*canvas_);
      picture_.scale /= 2;
    }
    return std::nullopt;
  }

 private:
  Pixels& canvas() {
    if (canvas_) return *canvas_;
    canvas_ = Pixels{static_cast<std::size_t>(std::ceil(size_.x)),
                     static_cast<std::size_t>(std::ceil(size_.y)), 3};
    std::ranges::fill(canvas_->bytes, 255);
    return *canvas_;
  }

  std::optional<Pixels> shrunk(const std::string& name, bool as_rgb) {
    auto image = images_.decode(name, as_rgb);
    for (int count = 0; image && count < halvings_; ++count) halve(*image);
    return image;
  }

  Images& images_;
  int halvings_;
  BoardPicture picture_;
  Pixel size_;
  std::optional<Pixels> canvas_;
  std::map<std::string, std::optional<Pixels>> tiles_;
  double pixels_of_scenery_ = 0;
};

}  // namespace

std::optional<BoardPicture> paint_boards(std::span<const PlacedBoard> boards,
                                         std::span<const Piece> scenery, Images& images) {
  double pixels = 0;
  for (const PlacedBoard& board : boards) {
    const Pixel size = images.require(board.board->image).value_or(Pixel{});
    pixels += size.x * size.y;
  }
  if (pixels > static_cast<double>(most_megapixels << 20U)) {
    throw Refusal(fmt::format("its boards' pictures come to over the limit of {} megapixels",
                              most_megapixels));
  }
  if (pixels == 0 && scenery.empty()) return std::nullopt;
  const PlacedBoard& first = boards[0];
  const bool is_alone = boards.size() == 1;
  Box box = box_around(boards);
  if (is_alone && !first.is_reversed && pixels > 0) {
    const Pixel size = images.size_of(first.board->image).value();
    box.most = {first.origin.x + size.x, first.origin.y + size.y};
    const bool can_stay = scenery.empty() && halvings_for(size) == 0;
    auto bytes = can_stay ? images.as_it_is(first.board->image, largest_board_bytes) : std::nullopt;
    if (bytes) return BoardPicture{std::move(*bytes), first.origin};
  }
  BoardPainter painter(box, images);
  for (const PlacedBoard& board : boards) painter.add_board(board, is_alone);
  for (const Piece& piece : scenery) painter.add_scenery(piece);
  return std::move(painter).finished();
}

}  // namespace vedette::vassal
