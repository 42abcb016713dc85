#include "rules/formats/vassal/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace vedette::vassal {
namespace {

void blend(unsigned char* under, std::size_t under_channels, const unsigned char* over,
           std::size_t over_channels) {
  const int alpha = over_channels % 2 == 0 ? over[over_channels - 1] : 255;
  if (alpha == 0) return;
  const int showing = (under_channels == 4 ? under[3] : 255) * (255 - alpha) / 255;
  for (std::size_t channel = 0; channel < 3; ++channel) {
    const int colour = over[over_channels >= 3 ? channel : 0];
    under[channel] = static_cast<unsigned char>(
        showing == 0 ? colour : (colour * alpha + under[channel] * showing) / (alpha + showing));
  }
  if (under_channels == 4) under[3] = static_cast<unsigned char>(alpha + showing);
}

/// The pixels that may lie within `reach` of `centre`, on one axis.
std::pair<std::size_t, std::size_t> span_around(double centre, double reach, std::size_t size) {
  const auto within = [&](double edge) {
    return static_cast<std::size_t>(std::clamp(edge, 0.0, static_cast<double>(size)));
  };
  return {within(centre - reach), within(centre + reach + 1)};
}

}  // namespace

void draw(Pixels& canvas, const Pixels& image, Pixel centre, double degrees) {
  const double cosine = std::cos(degrees * std::numbers::pi / 180);
  const double sine = std::sin(degrees * std::numbers::pi / 180);
  const Pixel half{static_cast<double>(image.width) / 2, static_cast<double>(image.height) / 2};
  const auto [left, right] =
      span_around(centre.x, std::abs(half.x * cosine) + std::abs(half.y * sine), canvas.width);
  const auto [top, bottom] =
      span_around(centre.y, std::abs(half.x * sine) + std::abs(half.y * cosine), canvas.height);
  for (std::size_t row = top; row < bottom; ++row) {
    const double down = static_cast<double>(row) + 0.5 - centre.y;
    for (std::size_t column = left; column < right; ++column) {
      const double across = static_cast<double>(column) + 0.5 - centre.x;
      const double x = half.x + across * cosine + down * sine;
      const double y = half.y - across * sine + down * cosine;
      if (x < 0 || y < 0 || x >= 2 * half.x || y >= 2 * half.y) continue;
      const std::size_t source =
          static_cast<std::size_t>(y) * image.width + static_cast<std::size_t>(x);
      blend(&canvas.bytes[(row * canvas.width + column) * canvas.channels], canvas.channels,
            &image.bytes[source * image.channels], image.channels);
    }
  }
}

void print_factors(Pixels& counter, std::string_view factors) {
  // Each digit, and then the dash, is three dots by five. An octal digit is a row, from the top.
  constexpr std::array<unsigned, 11> glyphs{075557, 026227, 071747, 071717, 055711, 074717,
                                            074757, 071122, 075757, 075717, 000700};
  if (factors.empty()) return;
  const std::size_t dots = 4 * factors.size() - 1;
  const std::size_t dot = std::min(counter.width / (dots + 2), counter.height / 20);
  const std::size_t middle = counter.height * 4 / 5;
  const unsigned char* ground =
      &counter.bytes[(middle * counter.width + counter.width / 2) * counter.channels];
  const unsigned char ink = ground[0] + 2 * ground[1] + ground[2] > 440 ? 0 : 255;
  Pixels text{dots * dot, 5 * dot, 2};
  for (std::size_t at = 0; at < text.width * text.height; ++at) {
    const std::size_t x = at % text.width / dot;
    const std::size_t y = at / text.width / dot;
    const char letter = factors[x / 4];
    const unsigned glyph =
        letter == '-' ? glyphs.back() : glyphs.at(static_cast<std::size_t>(letter - '0'));
    text.bytes[2 * at] = ink;
    text.bytes[2 * at + 1] = x % 4 < 3 && (glyph >> (14 - 3 * y - x % 4) & 1U) != 0 ? 255 : 0;
  }
  draw(counter, text, {static_cast<double>(counter.width) / 2, static_cast<double>(middle)});
}

}  // namespace vedette::vassal
