#include "rules/formats/map/pixels.hpp"

#include <memory>

#include <png.h>
#include <turbojpeg.h>

namespace vedette {
namespace {

using JpegCodec = std::unique_ptr<void, int (*)(tjhandle)>;

std::optional<Pixels> pixels_of_png(std::string_view bytes, bool as_rgb) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0)
    return std::nullopt;
  image.format =
      as_rgb ? PNG_FORMAT_RGB : image.format & (PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA);
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Pixels pixels{image.width, image.height, PNG_IMAGE_PIXEL_CHANNELS(image.format)};
  const png_color white{255, 255, 255};
  if (png_image_finish_read(&image, &white, pixels.bytes.data(), 0, nullptr) == 0)
    return std::nullopt;
  return pixels;
}

std::optional<Pixels> pixels_of_jpeg(std::string_view bytes, const PictureHeader& header) {
  const bool swaps = header.orientation >= 5;
  Pixels pixels{swaps ? header.height : header.width, swaps ? header.width : header.height, 3};
  const JpegCodec decoder(tjInitDecompress(), tjDestroy);
  if (tjDecompress2(decoder.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), pixels.bytes.data(), static_cast<int>(pixels.width), 0,
                    static_cast<int>(pixels.height), TJPF_RGB, TJFLAG_LIMITSCANS) != 0 &&
      tjGetErrorCode(decoder.get()) == TJERR_FATAL)
    return std::nullopt;
  return pixels;
}

}  // namespace

std::optional<Pixels> pixels_of(std::string_view bytes, const PictureHeader& header, bool as_rgb) {
  return header.media_type == "image/png" ? pixels_of_png(bytes, as_rgb)
                                          : pixels_of_jpeg(bytes, header);
}

void halve(Pixels& pixels) {
  const std::size_t channels = pixels.channels;
  const std::size_t width = (pixels.width + 1) / 2;
  const std::size_t height = (pixels.height + 1) / 2;
  const std::size_t stride = pixels.width * channels;
  auto next = pixels.bytes.begin();
  for (std::size_t row = 0; row < height; ++row) {
    const unsigned char* upper = &pixels.bytes[2 * row * stride];
    const unsigned char* lower = 2 * row + 1 < pixels.height ? upper + stride : upper;
    for (std::size_t column = 0; column < width; ++column) {
      const std::size_t right = 2 * column + 1 < pixels.width ? channels : 0;
      for (std::size_t left = 2 * column * channels; left < (2 * column + 1) * channels; ++left) {
        *next++ = static_cast<unsigned char>(
            (upper[left] + upper[left + right] + lower[left] + lower[left + right] + 2) / 4);
      }
    }
  }
  pixels.width = width;
  pixels.height = height;
}

std::optional<std::string> as_png(const Pixels& pixels) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(pixels.width);
  image.height = static_cast<png_uint_32>(pixels.height);
  image.format = (pixels.channels >= 3 ? PNG_FORMAT_FLAG_COLOR : 0) |
                 (pixels.channels % 2 == 0 ? PNG_FORMAT_FLAG_ALPHA : 0);
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string png(size, '\0');
  if (png_image_write_to_memory(&image, png.data(), &size, 0, pixels.bytes.data(), 0, nullptr) == 0)
    return std::nullopt;
  return png.substr(0, size);
}

std::optional<std::string> as_jpeg(const Pixels& pixels, PixelBox part, int quality) {
  const JpegCodec encoder(tjInitCompress(), tjDestroy);
  unsigned char* buffer = nullptr;
  std::size_t size = 0;
  const int failure =
      tjCompress2(encoder.get(), &pixels.bytes[(part.top * pixels.width + part.left) * 3],
                  static_cast<int>(part.width), static_cast<int>(pixels.width * 3),
                  static_cast<int>(part.height), TJPF_RGB, &buffer, &size, TJSAMP_420, quality, 0);
  const std::unique_ptr<unsigned char, void (*)(unsigned char*)> jpeg(buffer, tjFree);
  if (failure != 0) return std::nullopt;
  return std::string(reinterpret_cast<const char*>(jpeg.get()), size);
}

}  // namespace vedette
