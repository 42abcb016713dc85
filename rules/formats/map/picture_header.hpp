#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace vedette {

struct PictureHeader {
  std::string_view media_type;
  /// In pixels, after any Exif rotation.
  std::uint32_t width = 0;
  std::uint32_t height = 0;
};

/// Reads the header of a PNG or a JPEG. No pixels are decoded.
std::optional<PictureHeader> read_picture_header(std::string_view bytes);

}  // namespace vedette
