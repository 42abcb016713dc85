// What a map's picture is when it reaches the seats.

#include <png.h>
#include <turbojpeg.h>
#include <zlib.h>

#include "rules/formats/attachments.hpp"
#include "rules/text/base64.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/worlds/sketch.hpp"

namespace vedette::test {
namespace {

using namespace std::string_literals;

/// Three squares of 8 pixels by two, each a little lighter than the last.
constexpr int square = 8;
constexpr int shade = 40;

std::vector<unsigned char> six_squares() {
  std::vector<unsigned char> pixels;
  for (int y = 0; y < 2 * square; ++y) {
    for (int x = 0; x < 3 * square; ++x)
      pixels.push_back(static_cast<unsigned char>(shade * (1 + y / square * 3 + x / square)));
  }
  return pixels;
}

std::string big_end_first(std::size_t number, unsigned length) {
  std::string bytes;
  while (length-- > 0) bytes += static_cast<char>(number >> 8 * length);
  return bytes;
}

std::string exif_block(unsigned orientation) {
  return "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1"s + big_end_first(orientation, 2) +
         "\0\0\0\0\0\0secret thumbnail"s;
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  const uLong sum =
      crc32(0, reinterpret_cast<const Bytef*>(body.data()), static_cast<uInt>(body.size()));
  return big_end_first(data.size(), 4) + body + big_end_first(sum, 4);
}

std::string png_with_secrets(unsigned orientation) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = 3 * square;
  image.height = 2 * square;
  std::string png(4096, '\0');
  png_alloc_size_t size = png.size();
  png_image_write_to_memory(&image, png.data(), &size, 0, six_squares().data(), 0, nullptr);
  png.resize(size);
  png.insert(size - 12, png_chunk("tEXt", "Comment\0secret plan"s));
  return png.insert(33, png_chunk("eXIf", exif_block(orientation))) + "secret trailer";
}

std::string jpeg_segment(const std::string& marker, const std::string& data) {
  return marker + big_end_first(data.size() + 2, 2) + data;
}

std::string jpeg_with_secrets(unsigned orientation) {
  tjhandle encoder = tjInitCompress();
  unsigned char* buffer = nullptr;
  std::size_t size = 0;
  tjCompress2(encoder, six_squares().data(), 3 * square, 0, 2 * square, TJPF_GRAY, &buffer, &size,
              TJSAMP_GRAY, 95, TJFLAG_PROGRESSIVE);
  std::string jpeg(reinterpret_cast<const char*>(buffer), size);
  tjFree(buffer);
  tjDestroy(encoder);
  jpeg.insert(size - 2, jpeg_segment("\xff\xfe", "secret plan"));
  return jpeg.insert(2, jpeg_segment("\xff\xe1", "Exif\0\0"s + exif_block(orientation))) +
         "secret trailer";
}

/// The squares' numbers, as in "123/456/".
std::string squares_in(const std::string& bytes) {
  std::vector<unsigned char> pixels(six_squares().size());
  int width = 0;
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) != 0) {
    width = static_cast<int>(image.width);
    REQUIRE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0);
  } else {
    const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
    const auto* jpeg = reinterpret_cast<const unsigned char*>(bytes.data());
    int other = 0;
    tjDecompressHeader3(decoder.get(), jpeg, bytes.size(), &width, &other, &other, &other);
    REQUIRE(tjDecompress2(decoder.get(), jpeg, bytes.size(), pixels.data(), 0, 0, 0, TJPF_GRAY,
                          0) == 0);
  }
  std::string squares;
  for (int y = square / 2; y < std::ssize(pixels) / width; y += square) {
    for (int x = square / 2; x < width; x += square)
      squares += std::to_string((pixels.begin()[y * width + x] + shade / 2) / shade);
    squares += '/';
  }
  return squares;
}

std::string with_a_picture() {
  return Sketch().map("picture = 'p'").toml();
}

TEST_CASE("a picture is turned upright, and loses its metadata") {
  const Lines upright{"123/456/",  "321/654/",  "654/321/",  "456/123/",
                      "14/25/36/", "41/52/63/", "63/52/41/", "36/25/14/"};
  for (unsigned orientation = 1; orientation <= 8; ++orientation) {
    for (const std::string& file :
         {png_with_secrets(orientation), jpeg_with_secrets(orientation)}) {
      CAPTURE(orientation);
      const PictureFile picture = read_among(with_a_picture(), {{"p", file}})->pictures.at(0);
      CHECK(squares_in(picture.bytes) == upright[orientation - 1]);
      CHECK(!contains(picture.bytes, "secret"));
    }
  }
}

TEST_CASE("a game's own copy of its scenario has no picture in it, and a packed one no metadata") {
  const std::string file = jpeg_with_secrets(6);
  const auto loose = read_among(with_a_picture(), {{"p", file}});
  const std::string stripped = loose->pictures.at(0).bytes;
  CHECK(loose->text == with_a_picture());
  const auto on_one_line = [](const std::string& bytes) {
    return with_a_picture() + "[[file]]\nname = 'p'\nbase64 = '" + to_base64(bytes) + "'\n";
  };
  const auto packed = read_among(on_one_line(file));
  CHECK(packed->text == on_one_line(""));
  CHECK(pack_scenario({"s.toml", on_one_line(file)}, find_bundled_rules, {}) ==
        on_one_line(stripped));
  const Game game(packed, {"secret"});
  const auto stored =
      read_stored_scenario(packed->text, packed->rule_texts, pictures_in(game.setup()));
  CHECK(opening_of(stored) == opening_of(loose));
  CHECK(stored->pictures.at(0).bytes.empty());
}

TEST_CASE("a stored game's picture is stripped too, and opens even if it cannot be turned") {
  const auto stored = [](const std::string& file) {
    const Lines rules = read_among(Sketch().toml())->rule_texts;
    return read_stored_scenario(with_a_picture() + packed_table("p", file), rules)
        ->pictures.at(0)
        .bytes;
  };
  CHECK(squares_in(stored(png_with_secrets(6))) == "41/52/63/");
  const std::string damaged = replaced(png_with_secrets(6), "IDAT", "IDAX");
  CHECK(!contains(stored(damaged), "secret"));
  CHECK(contains(faults_from([&] { read_among(with_a_picture(), {{"p", damaged}}); }),
                 "cannot be decoded"));
}

}  // namespace
}  // namespace vedette::test
