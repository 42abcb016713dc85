#include "rules/formats/vassal/gif.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <gif_lib.h>

namespace vedette::vassal {
namespace {

using GifFile = std::unique_ptr<GifFileType, void (*)(GifFileType*)>;

/// `rest` must outlive the result.
GifFile open_gif(std::string_view& rest) {
  const auto take = [](GifFileType* file, GifByteType* into, int wanted) {
    auto& left = *static_cast<std::string_view*>(file->UserData);
    const std::size_t taken =
        left.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(wanted));
    left.remove_prefix(taken);
    return static_cast<int>(taken);
  };
  int error = 0;
  return {DGifOpen(&rest, take, &error), [](GifFileType* file) { DGifCloseFile(file, nullptr); }};
}

/// Reads up to the first frame's pixels, and no further, since each frame would take memory.
bool reach_first_frame(GifFileType* file, GraphicsControlBlock& control) {
  GifRecordType record = UNDEFINED_RECORD_TYPE;
  while (DGifGetRecordType(file, &record) == GIF_OK && record == EXTENSION_RECORD_TYPE) {
    int code = 0;
    GifByteType* block = nullptr;
    if (DGifGetExtension(file, &code, &block) != GIF_OK) return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr)
      DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) {
      if (DGifGetExtensionNext(file, &block) != GIF_OK) return false;
    }
  }
  return record == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(file) == GIF_OK;
}

std::vector<int> rows_in_order(const GifImageDesc& frame) {
  using Passes = std::vector<std::pair<int, int>>;
  std::vector<int> rows;
  for (const auto& [first, step] :
       frame.Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
    for (int row = first; row < frame.Height; row += step) rows.push_back(frame.Top + row);
  }
  return rows;
}

}  // namespace

std::optional<Pixel> size_of_gif(std::string_view bytes) {
  const GifFile file = open_gif(bytes);
  if (!file || file->SWidth <= 0 || file->SHeight <= 0) return std::nullopt;
  return Pixel{static_cast<double>(file->SWidth), static_cast<double>(file->SHeight)};
}

std::optional<Pixels> pixels_of_gif(std::string_view bytes, bool as_rgb) {
  const GifFile file = open_gif(bytes);
  GraphicsControlBlock control{0, false, 0, NO_TRANSPARENT_COLOR};
  if (!file || !reach_first_frame(file.get(), control)) return std::nullopt;
  const GifImageDesc& frame = file->Image;
  const ColorMapObject* colours = frame.ColorMap != nullptr ? frame.ColorMap : file->SColorMap;
  if (colours == nullptr || frame.Width <= 0 || frame.Left + frame.Width > file->SWidth ||
      frame.Top + frame.Height > file->SHeight)
    return std::nullopt;
  Pixels pixels{static_cast<std::size_t>(file->SWidth), static_cast<std::size_t>(file->SHeight),
                as_rgb ? 3U : 4U};
  if (as_rgb) std::ranges::fill(pixels.bytes, 255);
  std::vector<GifPixelType> line(static_cast<std::size_t>(frame.Width));
  for (const int row : rows_in_order(frame)) {
    if (DGifGetLine(file.get(), line.data(), frame.Width) != GIF_OK) return std::nullopt;
    std::size_t at =
        static_cast<std::size_t>(row) * pixels.width + static_cast<std::size_t>(frame.Left);
    for (const int index : line) {
      unsigned char* pixel = &pixels.bytes[at++ * pixels.channels];
      if (index == control.TransparentColor || index >= colours->ColorCount) continue;
      const auto [red, green, blue] = colours->Colors[index];
      std::copy_n(std::array<unsigned char, 4>{red, green, blue, 255}.data(), pixels.channels,
                  pixel);
    }
  }
  return pixels;
}

}  // namespace vedette::vassal
