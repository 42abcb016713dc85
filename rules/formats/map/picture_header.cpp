#include "rules/formats/map/picture_header.hpp"

#include <utility>

namespace vedette {
namespace {

/// Bytes beyond the end count as 0.
std::uint32_t unsigned_at(std::string_view bytes, std::size_t offset, std::size_t length,
                          bool is_big_endian = true) {
  std::uint32_t value = 0;
  for (std::size_t index = 0; index < length; ++index) {
    const std::size_t at = offset + (is_big_endian ? index : length - 1 - index);
    value = value << 8U | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U);
  }
  return value;
}

/// Whether an Exif block asks for a quarter turn.
bool is_on_its_side(std::string_view tiff) {
  constexpr std::uint32_t orientation_tag = 0x112;
  const auto at = [&](std::size_t offset, std::size_t length) {
    return unsigned_at(tiff, offset, length, tiff.starts_with("MM"));
  };
  const std::size_t directory = at(4, 4);
  for (std::size_t index = 0; index < at(directory, 2); ++index) {
    const std::size_t entry = directory + 2 + 12 * index;
    if (entry >= tiff.size()) break;
    if (at(entry, 2) == orientation_tag) return at(entry + 8, 2) >= 5 && at(entry + 8, 2) <= 8;
  }
  return false;
}

PictureHeader jpeg_header(std::string_view bytes) {
  using namespace std::string_view_literals;
  PictureHeader header{"image/jpeg"};
  bool is_turned = false;
  for (std::size_t offset = 2; unsigned_at(bytes, offset, 1) == 0xff;) {
    const std::uint32_t marker = unsigned_at(bytes, offset + 1, 1);
    const std::size_t length = unsigned_at(bytes, offset + 2, 2);
    const std::string_view segment = bytes.substr(offset, 2 + length);
    // Baseline, extended and progressive frames: the only kinds that browsers display.
    if (marker >= 0xc0 && marker <= 0xc2) {
      header.height = unsigned_at(segment, 5, 2);
      header.width = unsigned_at(segment, 7, 2);
      break;
    }
    if (marker == 0xe1 && segment.size() > 10 && segment.substr(4, 6) == "Exif\0\0"sv) {
      is_turned = is_on_its_side(segment.substr(10));
    }
    offset += marker == 0xff ? 1 : 2 + length;
  }
  if (is_turned) std::swap(header.width, header.height);
  return header;
}

}  // namespace

std::optional<PictureHeader> read_picture_header(std::string_view bytes) {
  PictureHeader header;
  if (bytes.starts_with("\x89PNG\r\n\x1a\n") && bytes.size() >= 24 &&
      bytes.substr(12, 4) == "IHDR") {
    header = {"image/png", unsigned_at(bytes, 16, 4), unsigned_at(bytes, 20, 4)};
  } else if (bytes.starts_with("\xff\xd8")) {
    header = jpeg_header(bytes);
  }
  return header.width > 0 && header.height > 0 ? std::optional(header) : std::nullopt;
}

}  // namespace vedette
