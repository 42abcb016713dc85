#include "rules/formats/import/tiled_data.hpp"

#include <charconv>
#include <utility>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "rules/text/base64.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t bytes_per_tile = 4;

// Each decompressor stops at `most_bytes`, and returns nothing if the data is damaged.

/// zlib or gzip.
std::optional<std::string> inflated(std::string packed, std::size_t most_bytes) {
  constexpr int either_header = 32;
  std::string bytes(most_bytes, '\0');
  z_stream stream{};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  stream.next_in = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  const int status = inflate(&stream, Z_FINISH);
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  if (status != Z_STREAM_END && bytes.size() < most_bytes) return std::nullopt;
  return bytes;
}

std::optional<std::string> from_zstd(std::string_view packed, std::size_t most_bytes) {
  std::string bytes(most_bytes, '\0');
  const std::size_t size =
      ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return bytes;
  if (ZSTD_isError(size) != 0) return std::nullopt;
  bytes.resize(size);
  return bytes;
}

/// Reads at most one tile more than `count`, which is enough to detect too many.
struct TileReader {
  const TiledDocument& document;
  pugi::xml_node layer;
  pugi::xml_node holder;
  std::size_t count;

  /// The node that has the encoding attributes.
  pugi::xml_node data() const {
    return std::string_view(holder.name()) == "chunk" ? holder.parent() : holder;
  }

  [[noreturn]] void refuse(std::string_view fault) const {
    document.refuse(holder, fmt::format("layer {} {}; save the map from Tiled again",
                                        quote(layer.attribute("name").value()), fault));
  }

  std::string unpacked() const {
    const std::string_view method = data().attribute("compression").value();
    auto bytes = from_base64(holder.text().get());
    if (!bytes) refuse("is not valid Base64");
    const std::size_t most_bytes = (count + 1) * bytes_per_tile;
    if (method == "zlib" || method == "gzip") {
      bytes = inflated(std::move(*bytes), most_bytes);
    } else if (method == "zstd") {
      bytes = from_zstd(*bytes, most_bytes);
    } else if (!method.empty()) {
      refuse(fmt::format("has the compression {}, and not zlib, gzip or zstd", quote(method)));
    }
    if (!bytes) refuse(fmt::format("has damaged {} data", method));
    if (bytes->size() >= most_bytes) {
      refuse(fmt::format("unpacks to over its limit of {} bytes, which its {} tiles would take",
                         count * bytes_per_tile, count));
    }
    if (bytes->size() % bytes_per_tile != 0) refuse("ends in the middle of a tile");
    return std::move(*bytes);
  }

  std::vector<std::uint32_t> from_bytes() const {
    const std::string bytes = unpacked();
    std::vector<std::uint32_t> tiles(bytes.size() / bytes_per_tile);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
      const std::uint32_t byte = static_cast<unsigned char>(bytes[index]);
      tiles[index / bytes_per_tile] |= byte << (8 * (index % bytes_per_tile));
    }
    return tiles;
  }

  std::uint32_t tile_in(std::string_view token) const {
    // Some programs write a flipped tile as a negative number.
    std::int64_t tile = 0;
    const auto [end, error] = std::from_chars(token.begin(), token.end(), tile);
    if (error != std::errc{} || end != token.end() || tile < INT32_MIN ||
        std::cmp_greater(tile, UINT32_MAX)) {
      refuse(fmt::format("has {} for a tile's number", quote(token)));
    }
    return static_cast<std::uint32_t>(tile);
  }

  std::vector<std::uint32_t> from_text() const {
    constexpr std::string_view separators = ", \t\n";
    std::vector<std::uint32_t> tiles;
    for (const pugi::xml_node tile : holder.children("tile")) {
      tiles.push_back(tile_in(tile.attribute("gid").as_string("0")));
    }
    for (std::string_view text = holder.text().get(); !text.empty() && tiles.size() <= count;) {
      const std::string_view token = text.substr(0, text.find_first_of(separators));
      if (!token.empty()) tiles.push_back(tile_in(token));
      text.remove_prefix(std::min(token.size() + 1, text.size()));
    }
    return tiles;
  }
};

}  // namespace

pugi::xml_node data_of(pugi::xml_node layer) {
  return layer.child("data").empty() ? layer : layer.child("data");
}

std::vector<std::uint32_t> read_tile_numbers(const TiledDocument& document, pugi::xml_node layer,
                                             pugi::xml_node holder, std::size_t count) {
  const TileReader reader{document, layer, holder, count};
  const std::string_view encoding = reader.data().attribute("encoding").as_string("csv");
  if (encoding != "csv" && encoding != "base64") {
    reader.refuse(fmt::format("has the encoding {}, and not csv or base64", quote(encoding)));
  }
  std::vector<std::uint32_t> tiles = encoding == "csv" ? reader.from_text() : reader.from_bytes();
  if (tiles.size() != count) {
    reader.refuse(fmt::format("should have {} tiles, but has {}", count,
                              tiles.size() > count ? "more" : std::to_string(tiles.size())));
  }
  for (std::uint32_t& tile : tiles) tile &= ~tile_flags;
  return tiles;
}

}  // namespace vedette
