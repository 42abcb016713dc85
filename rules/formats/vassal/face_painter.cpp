#include "rules/formats/vassal/face_painter.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/vassal/drawing.hpp"

namespace vedette::vassal {
namespace {

constexpr std::size_t most_face_files = 9'000;
constexpr std::size_t largest_face_bytes = 128U << 10U;
/// A counter is never drawn larger.
constexpr double longest_drawn_side = 512;
constexpr double longest_stamp_side = 2048;
constexpr double most_face_pixels = 1e9;
constexpr int face_quality = 88;

}  // namespace

FacePainter::FacePainter(Images& images, std::string folder)
    : images_(images), folder_(std::move(folder)) {}

void FacePainter::share(std::size_t bytes, std::size_t faces) {
  bytes_each_ =
      std::min(largest_face_bytes, bytes / std::clamp<std::size_t>(faces, 1, most_face_files));
}

const std::string& FacePainter::paint(const Recipe& recipe) {
  const auto [known, is_new] = names_.try_emplace(recipe);
  if (!is_new) return known->second;
  if (auto bytes = bytes_for(recipe)) {
    // Nothing of the module's own names goes into a path.
    known->second = fmt::format("{}counter-{}.{}", folder_, files_.size() + 1,
                                bytes->starts_with("\xff\xd8") ? "jpg" : "png");
    files_.push_back({known->second, std::move(*bytes)});
  }
  return known->second;
}

std::optional<std::string> FacePainter::bytes_for(const Recipe& recipe) {
  Recipe found;
  Pixel size;
  double longest = 0;
  for (const Stamp& stamp : recipe) {
    const auto own = images_.require(stamp.image);
    if (!own) continue;
    found.push_back(stamp);
    longest = std::max({longest, own->x, own->y});
    size = {std::max(size.x, own->x + 2 * std::abs(stamp.x_offset)),
            std::max(size.y, own->y + 2 * std::abs(stamp.y_offset))};
  }
  if (found.empty()) return std::nullopt;
  const std::string& factors = recipe.back().factors;
  const double cost = longest * longest * static_cast<double>(found.size());
  if (files_.size() == most_face_files || longest > longest_stamp_side ||
      pixels_ + cost > most_face_pixels) {
    ++skipped_;
    return std::nullopt;
  }
  pixels_ += cost;
  if (found.size() == 1 && factors.empty() && longest <= longest_drawn_side) {
    if (auto bytes = images_.as_it_is(found[0].image, bytes_each_)) return bytes;
  }
  // A layer that stands far off would leave the counter itself tiny.
  size = {std::min(size.x, 1.25 * longest), std::min(size.y, 1.25 * longest)};
  // Where room is short, it is better to lose the transparent corners than the small print.
  const bool is_short_of_room = 2 * size.x * size.y > static_cast<double>(bytes_each_);
  auto pixels = pixels_for(found, size, is_short_of_room);
  if (!pixels) return std::nullopt;
  print_factors(*pixels, factors);
  while (static_cast<double>(std::max(pixels->width, pixels->height)) > longest_drawn_side)
    halve(*pixels);
  while (true) {
    auto bytes = is_short_of_room
                     ? as_jpeg(*pixels, {0, 0, pixels->width, pixels->height}, face_quality)
                     : as_png(*pixels);
    if (!bytes || bytes->size() <= bytes_each_ || pixels->width * pixels->height == 1) return bytes;
    halve(*pixels);
  }
}

std::optional<Pixels> FacePainter::pixels_for(const Recipe& recipe, Pixel size, bool on_white) {
  Pixels canvas{static_cast<std::size_t>(size.x), static_cast<std::size_t>(size.y),
                on_white ? 3U : 4U};
  if (on_white) std::ranges::fill(canvas.bytes, 255);
  bool is_drawn = false;
  for (const Stamp& stamp : recipe) {
    const auto image = images_.decode(stamp.image, false);
    if (!image) continue;
    draw(canvas, *image, {size.x / 2 + stamp.x_offset, size.y / 2 + stamp.y_offset});
    is_drawn = true;
  }
  return is_drawn ? std::optional(std::move(canvas)) : std::nullopt;
}

}  // namespace vedette::vassal
