#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "rules/formats/import/tiled_data.hpp"
#include "rules/formats/import/tiled_map.hpp"
#include "rules/formats/import/tiled_names.hpp"
#include "rules/formats/import/tiled_terrain_sets.hpp"
#include "rules/formats/map/legend.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::int64_t farthest_tile = 1'000'000'000;
/// The limit for all layers together, counting empty tiles: 64 MiB once unpacked.
constexpr std::size_t most_tiles = 16U << 20U;
constexpr std::size_t most_tile_kinds = 50'000;
constexpr std::size_t most_described_tiles = 1'000'000;

/// A rectangle of tiles. `right` and `bottom` are exclusive.
struct TileBox {
  std::int64_t left = 0;
  std::int64_t top = 0;
  std::int64_t right = 0;
  std::int64_t bottom = 0;
};

/// A whole layer, or a chunk of one.
struct Patch {
  pugi::xml_node layer;
  TileBox box;
  std::vector<std::uint32_t> tiles;

  template <class Visit>
  void each_tile(Visit visit) const {
    std::size_t index = 0;
    for (std::int64_t y = box.top; y < box.bottom; ++y) {
      for (std::int64_t x = box.left; x < box.right; ++x, ++index) {
        if (tiles[index] != 0) visit(x, y, tiles[index]);
      }
    }
  }
};

struct LayerFacts {
  std::vector<std::string> names;
  bool names_its_terrain = false;
  std::optional<std::int16_t> elevation;
};

struct Tileset {
  std::string name;
  const TiledDocument* document = nullptr;
  pugi::xml_node node;
  std::map<std::uint32_t, pugi::xml_node> tiles;
  NamesByTile terrain_sets;
};

std::optional<std::int16_t> elevation_of(const TiledDocument& document, pugi::xml_node node) {
  const std::string text = property_of(node, "elevation");
  if (text.empty()) return std::nullopt;
  const auto metres = decimal_in(text);
  if (!metres || std::abs(*metres) > most_metres) {
    document.refuse(node, fmt::format("the elevation {0} should be in metres, from -{1} to {1}",
                                      quote(text), most_metres));
  }
  return static_cast<std::int16_t>(std::lround(*metres));
}

class HexLayersReader {
 public:
  explicit HexLayersReader(TiledMap& map)
      : map_(map), document_(map.document()), root_(document_.root()) {}

  ForeignHexes read() && {
    if (!map_.is_infinite()) {
      bounds_.right = document_.integer(root_, "width", 1, HexGrid::longest_side);
      bounds_.bottom = document_.integer(root_, "height", 1, HexGrid::longest_side);
    }
    for (const pugi::xml_node each : root_.children("tileset")) read_tileset(each);
    for (const TiledMap::Layer& layer : map_.layers(hexes_.left_out)) read_layer(layer);
    if (map_.is_infinite()) fit_bounds_to_tiles();
    hexes_.grid = {static_cast<int>(bounds_.right - bounds_.left),
                   static_cast<int>(bounds_.bottom - bounds_.top), read_stagger()};
    hexes_.has_layers = true;
    place_tiles();
    return std::move(hexes_);
  }

 private:
  void read_tileset(pugi::xml_node reference) {
    const auto first = document_.integer(reference, "firstgid", 1, ~tile_flags);
    const std::string path = reference.attribute("source").value();
    Tileset& tileset = tilesets_[static_cast<std::uint32_t>(first)];
    tileset.document = path.empty() ? &document_ : map_.open(path, "tileset", hexes_.left_out);
    if (tileset.document != nullptr)
      tileset.node = path.empty() ? reference : tileset.document->root();
    tileset.name = tileset.node.attribute("name").as_string(stem_of(path).c_str());
    tileset.terrain_sets = names_from_terrain_sets(tileset.node);
    for (const pugi::xml_node tile : tileset.node.children("tile")) {
      const auto id = tileset.document->integer(tile, "id", 0, ~tile_flags);
      tileset.tiles[static_cast<std::uint32_t>(id)] = tile;
      if (++described_tiles_ <= most_described_tiles) continue;
      document_.refuse(reference,
                       fmt::format("the limit is {} tiles in all tilesets", most_described_tiles));
    }
  }

  void read_layer(const TiledMap::Layer& layer) {
    if (std::string_view(layer.node.name()) == "objectgroup") {
      for ([[maybe_unused]] const pugi::xml_node object : layer.node.children("object")) {
        ++hexes_.left_out["objects; only --table imports those, and then no tiles"];
      }
      return;
    }
    if (layer.offset.x != 0 || layer.offset.y != 0) {
      ++hexes_.left_out["offsets of layers, whose tiles stay in their own hexes"];
    }
    const pugi::xml_node data = data_of(layer.node);
    for (const pugi::xml_node chunk : data.children("chunk")) read_patch(layer.node, chunk, chunk);
    if (data.child("chunk").empty() && !map_.is_infinite())
      read_patch(layer.node, layer.node, data);
  }

  void read_patch(pugi::xml_node layer, pugi::xml_node frame, pugi::xml_node holder) {
    const auto length = [&](const char* key) {
      return document_.integer(frame, key, 1, farthest_tile, document_.number(root_, key, 0));
    };
    const std::int64_t x = document_.integer(frame, "x", -farthest_tile, farthest_tile, 0);
    const std::int64_t y = document_.integer(frame, "y", -farthest_tile, farthest_tile, 0);
    const auto count = static_cast<std::size_t>(length("width") * length("height"));
    tile_count_ += count;
    if (tile_count_ > most_tiles) {
      document_.refuse(
          frame, fmt::format("the layers are over the limit of {} tiles between them", most_tiles));
    }
    patches_.push_back({layer,
                        {x, y, x + length("width"), y + length("height")},
                        read_tile_numbers(document_, layer, holder, count)});
  }

  void fit_bounds_to_tiles() {
    using Limits = std::numeric_limits<std::int64_t>;
    bounds_ = {Limits::max(), Limits::max(), Limits::min(), Limits::min()};
    for (const Patch& patch : patches_) {
      patch.each_tile([&](std::int64_t x, std::int64_t y, std::uint32_t /*tile*/) {
        bounds_ = {std::min(bounds_.left, x), std::min(bounds_.top, y),
                   std::max(bounds_.right, x + 1), std::max(bounds_.bottom, y + 1)};
      });
    }
    if (bounds_.right < bounds_.left) {
      document_.refuse(root_, "this infinite map is empty, and so has no size; paint some tiles");
    }
    const std::int64_t columns = bounds_.right - bounds_.left;
    const std::int64_t rows = bounds_.bottom - bounds_.top;
    if (std::max(columns, rows) <= HexGrid::longest_side) return;
    document_.refuse(root_, fmt::format("the tiles span {} by {} hexes; the limit is {} a side",
                                        columns, rows, HexGrid::longest_side));
  }

  /// Tiled counts from 0, so its odd rows or columns are our even ones, unless the map itself
  /// starts on an odd row or column.
  Stagger read_stagger() const {
    const std::string_view axis = root_.attribute("staggeraxis").as_string("y");
    const std::string_view index = root_.attribute("staggerindex").as_string("odd");
    if ((axis != "x" && axis != "y") || (index != "odd" && index != "even")) {
      document_.refuse(root_, fmt::format("the stagger is {} on the axis {}; it should be odd or "
                                          "even, on x or y",
                                          quote(index), quote(axis)));
    }
    const bool starts_odd = (axis == "x" ? bounds_.left : bounds_.top) % 2 != 0;
    const bool is_first_shifted = starts_odd == (index == "odd");
    if (axis == "x") return is_first_shifted ? Stagger::odd_columns : Stagger::even_columns;
    return is_first_shifted ? Stagger::odd_rows : Stagger::even_rows;
  }

  void place_tiles() {
    std::vector<bool> is_covered(hexes_.grid.cell_count());
    std::map<std::pair<pugi::xml_node, std::uint32_t>, std::size_t> kinds;
    std::size_t beyond = 0;
    for (const Patch& patch : patches_) {
      patch.each_tile([&](std::int64_t x, std::int64_t y, std::uint32_t tile) {
        if (x < bounds_.left || x >= bounds_.right || y < bounds_.top || y >= bounds_.bottom) {
          ++beyond;
          return;
        }
        const auto [kind, is_new] = kinds.try_emplace({patch.layer, tile}, kinds.size());
        if (is_new) add_feature(patch.layer, tile);
        const auto cell =
            static_cast<std::uint32_t>((y - bounds_.top) * hexes_.grid.columns + x - bounds_.left);
        hexes_.features[kind->second].cells.push_back(cell);
        is_covered[cell] = true;
      });
    }
    if (beyond > 0) hexes_.left_out["tiles beyond the map's edge"] = beyond;
    if (const auto bare = std::count(is_covered.begin(), is_covered.end(), false); bare > 0) {
      hexes_.left_out["hexes with no tile, which are left bare"] = static_cast<std::size_t>(bare);
    }
  }

  void add_feature(pugi::xml_node layer, std::uint32_t number) {
    if (hexes_.features.size() == most_tile_kinds) {
      document_.refuse(layer, fmt::format("the limit is {} kinds of tile", most_tile_kinds));
    }
    Feature& feature = hexes_.features.emplace_back();
    feature.numbers = {fmt::format("no-tileset:{}", number)};
    if (const auto after = tilesets_.upper_bound(number); after != tilesets_.begin()) {
      const auto& [first, tileset] = *std::prev(after);
      describe_tile(tileset, number - first, feature);
    }
    feature.label = feature.names.empty() ? feature.numbers[0] : feature.names[0];
    // A tile with no names of its own takes those of its layer.
    const LayerFacts& facts = facts_of(layer);
    if (feature.names.empty() || facts.names_its_terrain) {
      feature.names.insert(feature.names.end(), facts.names.begin(), facts.names.end());
    }
    if (!feature.elevation) feature.elevation = facts.elevation;
  }

  const LayerFacts& facts_of(pugi::xml_node layer) {
    const auto [found, is_new] = layer_facts_.try_emplace(layer);
    if (is_new) {
      const pugi::xml_node namer = property_owner_of(layer, "terrain");
      found->second = {names_given_by(namer), !property_of(namer, "terrain").empty(),
                       elevation_of(document_, property_owner_of(layer, "elevation"))};
    }
    return found->second;
  }

  static void describe_tile(const Tileset& tileset, std::uint32_t id, Feature& feature) {
    feature.numbers = {fmt::format("{}:{}", tileset.name, id), std::to_string(id)};
    bool names_its_terrain = false;
    if (const auto tile = tileset.tiles.find(id); tile != tileset.tiles.end()) {
      names_its_terrain = !property_of(tile->second, "terrain").empty();
      feature.names = names_given_by(tile->second);
      feature.elevation = elevation_of(*tileset.document, tile->second);
    }
    if (const auto sets = tileset.terrain_sets.find(id);
        sets != tileset.terrain_sets.end() && !names_its_terrain)
      feature.names.insert(feature.names.end(), sets->second.begin(), sets->second.end());
    if (feature.names.empty() && tileset.node.attribute("tilecount").as_int() == 1) {
      feature.names = names_given_by(tileset.node);
    }
  }

  TiledMap& map_;
  const TiledDocument& document_;
  pugi::xml_node root_;
  /// By the number of the first tile.
  std::map<std::uint32_t, Tileset> tilesets_;
  std::size_t described_tiles_ = 0;
  std::map<pugi::xml_node, LayerFacts> layer_facts_;
  std::vector<Patch> patches_;
  std::size_t tile_count_ = 0;
  TileBox bounds_;
  ForeignHexes hexes_;
};

}  // namespace

ForeignHexes read_tiled_hexes(TiledMap& map) {
  return HexLayersReader(map).read();
}

}  // namespace vedette
