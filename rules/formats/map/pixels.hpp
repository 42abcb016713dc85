#pragma once

// Decodes and encodes pictures. Their sizes must have been checked.

#include <optional>
#include <string>
#include <vector>

#include "rules/formats/map/picture_header.hpp"

namespace vedette {

struct Pixels {
  std::size_t width = 0;
  std::size_t height = 0;
  /// Grey or RGB, with or without alpha.
  std::size_t channels = 0;
  std::vector<unsigned char> bytes = std::vector<unsigned char>(width * height * channels);
};

/// As stored, before any turning. With `as_rgb`, anything transparent is laid on white.
std::optional<Pixels> pixels_of(std::string_view bytes, const PictureHeader& header, bool as_rgb);

/// To half its width and height, rounded up. It works in place, since a second copy of a large scan
/// would be hundreds of megabytes.
void halve(Pixels& pixels);

std::optional<std::string> as_png(const Pixels& pixels);

struct PixelBox {
  std::size_t left = 0;
  std::size_t top = 0;
  std::size_t width = 0;
  std::size_t height = 0;
};

/// The pixels must be RGB.
std::optional<std::string> as_jpeg(const Pixels& pixels, PixelBox part, int quality);

}  // namespace vedette
