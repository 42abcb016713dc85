#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "rules/formats/import/foreign_map.hpp"
#include "rules/formats/import/tiled_document.hpp"

namespace vedette {

/// A Tiled map, with the tilesets and templates that it refers to. Errors are thrown as InputError.
class TiledMap {
 public:
  struct Layer {
    pugi::xml_node node;
    /// In pixels, including the offsets of its parent groups.
    DrawingPoint offset;
    bool is_in_a_hidden_group = false;
  };

  /// `chosen` names layers or groups to read although they are hidden.
  TiledMap(const SourceFile& source, FindFile find_file, std::vector<std::string> chosen);

  const TiledDocument& document() const { return document_; }
  std::string_view orientation() const { return document_.root().attribute("orientation").value(); }
  bool is_infinite() const { return document_.root().attribute("infinite").as_bool(); }
  /// The visible and chosen layers, from the lowest up. Other layers, and images, are counted in
  /// `left_out`.
  std::vector<Layer> layers(Tally& left_out) const;
  /// The names of the layers and groups that are hidden in Tiled.
  std::vector<std::string> hidden_layers() const;
  /// Null, and counted in `left_out`, if there is no such file.
  const TiledDocument* open(const std::string& path, const char* kind, Tally& left_out);

 private:
  TiledDocument document_;
  FindFile find_file_;
  std::vector<std::string> chosen_;
  std::map<std::string, std::unique_ptr<TiledDocument>> others_;
  std::size_t other_bytes_ = 0;
};

/// The tile layers of a hexagonal map.
ForeignHexes read_tiled_hexes(TiledMap& map);
/// The polygons, rectangles, ellipses and capsules of a map's object layers.
ForeignTable read_tiled_table(TiledMap& map);

}  // namespace vedette
