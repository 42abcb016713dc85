#include "rules/formats/map/picture_turning.hpp"

#include <algorithm>

#include "rules/formats/map/pixels.hpp"

namespace vedette {
namespace {

constexpr int jpeg_quality = 90;

Pixels upright(const Pixels& stored, std::uint32_t orientation) {
  const bool swaps = orientation >= 5;
  const bool mirrors_x = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool mirrors_y =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Pixels shown{swaps ? stored.height : stored.width, swaps ? stored.width : stored.height,
               stored.channels};
  unsigned char* next = shown.bytes.data();
  for (std::size_t row = 0; row < shown.height; ++row) {
    for (std::size_t column = 0; column < shown.width; ++column) {
      const auto [across, down] = swaps ? std::pair(row, column) : std::pair(column, row);
      const std::size_t x = mirrors_x ? stored.width - 1 - across : across;
      const std::size_t y = mirrors_y ? stored.height - 1 - down : down;
      next = std::copy_n(&stored.bytes[(y * stored.width + x) * stored.channels], stored.channels,
                         next);
    }
  }
  return shown;
}

}  // namespace

std::optional<std::string> turned_upright(std::string_view bytes, const PictureHeader& header) {
  std::optional<Pixels> pixels = pixels_of(bytes, header, false);
  if (!pixels) return std::nullopt;
  pixels = upright(*pixels, header.orientation);
  const auto turned = header.media_type == "image/png"
                          ? as_png(*pixels)
                          : as_jpeg(*pixels, {0, 0, pixels->width, pixels->height}, jpeg_quality);
  return turned ? std::optional(without_metadata(*turned)) : std::nullopt;
}

}  // namespace vedette
