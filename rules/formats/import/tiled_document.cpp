#include "rules/formats/import/tiled_document.hpp"

#include <cmath>
#include <map>
#include <vector>

#include <boost/json/stream_parser.hpp>
#include <fmt/core.h>

#include "rules/text/decoding.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

namespace json = boost::json;

std::string scalar_text(const json::value* value) {
  if (value == nullptr) return "";
  if (value->is_string()) return std::string(value->get_string());
  if (value->is_bool()) return value->get_bool() ? "true" : "false";
  return value->is_number() ? fmt::format("{}", value->to_number<double>()) : "?";
}

std::string member_text(const json::value& value, std::string_view key) {
  return value.is_object() ? scalar_text(value.get_object().if_contains(key)) : "";
}

class JsonReshaper {
 public:
  void reshape(const json::object& top, pugi::xml_node root) {
    pending_.emplace_back(&top, root);
    while (!pending_.empty()) {
      const auto [object, node] = pending_.back();
      pending_.pop_back();
      for (const auto& [key, value] : *object) add_member(node, std::string(key), value);
    }
  }

 private:
  void add_member(pugi::xml_node node, const std::string& key, const json::value& value) {
    const std::string_view parent = node.name();
    if (parent == "properties") {
      pugi::xml_node property = node.append_child("property");
      property.append_attribute("name") = key.c_str();
      add_value(property, value);
    } else if ((parent == "property" || parent == "item") && key == "value") {
      add_value(node, value);
    } else if (key == "data") {
      node.text() = data_text(value).c_str();
    } else if (key == "wangid" || key == "terrain") {
      node.append_attribute(key.c_str()) = data_text(value).c_str();
    } else if (value.is_object() && (key == "tiles" || key == "tileproperties")) {
      add_tiles_by_id(node, value.get_object(), key == "tileproperties");
    } else if (value.is_object()) {
      pending_.emplace_back(&value.get_object(), node.append_child(key.c_str()));
    } else if (value.is_array()) {
      add_list(node, key, value.get_array());
    } else {
      node.append_attribute(key.c_str()) = scalar_text(&value).c_str();
    }
  }

  /// Reads the format that Tiled wrote before version 1.2.
  void add_tiles_by_id(pugi::xml_node tileset, const json::object& tiles, bool are_properties) {
    for (const auto& [id, value] : tiles) {
      if (!value.is_object()) continue;
      pugi::xml_node& tile = tiles_by_id_[{tileset, std::string(id)}];
      if (tile.empty()) {
        tile = tileset.append_child("tile");
        tile.append_attribute("id") = std::string(id).c_str();
      }
      pending_.emplace_back(&value.get_object(),
                            are_properties ? tile.append_child("properties") : tile);
    }
  }

  void add_value(pugi::xml_node property, const json::value& value) {
    if (value.is_object()) {
      pending_.emplace_back(&value.get_object(), property.append_child("properties"));
    } else if (value.is_array()) {
      for (const json::value& item : value.get_array())
        add_item(property.append_child("item"), item);
    } else {
      property.append_attribute("value") = scalar_text(&value).c_str();
    }
  }

  /// An item of a list is a property without a name, or else a bare value.
  void add_item(pugi::xml_node node, const json::value& item) {
    if (item.is_object()) {
      const bool is_bare = !item.get_object().contains("value");
      pending_.emplace_back(&item.get_object(), is_bare ? node.append_child("properties") : node);
    } else if (!item.is_array()) {
      node.append_attribute("value") = scalar_text(&item).c_str();
    }
  }

  static std::string data_text(const json::value& value) {
    if (!value.is_array()) return scalar_text(&value);
    std::string text;
    for (const json::value& item : value.get_array()) text += scalar_text(&item) + ',';
    return text;
  }

  void add_list(pugi::xml_node node, const std::string& key, const json::array& items) {
    if (key == "polygon" || key == "polyline") {
      std::string points;
      for (const json::value& item : items) {
        points += fmt::format("{},{} ", member_text(item, "x"), member_text(item, "y"));
      }
      node.append_child(key.c_str()).append_attribute("points") = points.c_str();
      return;
    }
    if (key == "properties" || key == "wangsets") node = node.append_child(key.c_str());
    if (key == "terrains") node = node.append_child("terraintypes");
    for (const json::value& item : items) {
      if (!item.is_object()) continue;
      std::string name = key == "properties" ? "property" : key.substr(0, key.size() - 1);
      if (key.ends_with("colors")) name.insert(0, "wang");
      if (key == "layers") name = member_text(item, "type");
      pending_.emplace_back(&item.get_object(),
                            node.append_child(name == "tilelayer" ? "layer" : name.c_str()));
    }
  }

  std::vector<std::pair<const json::object*, pugi::xml_node>> pending_;
  std::map<std::pair<pugi::xml_node, std::string>, pugi::xml_node> tiles_by_id_;
};

struct DepthGauge final : pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    deepest = node;
    return std::cmp_less(depth(), deepest_nesting);
  }

  pugi::xml_node deepest;
};

}  // namespace

TiledDocument::TiledDocument(const SourceFile& source, const char* kind)
    : name_(source.name), text_(text_in(source)), is_json_(trimmed(text_).starts_with('{')) {
  is_json_ ? read_json(kind) : read_xml();
  const std::string_view found =
      is_json_ ? root().attribute("type").as_string(kind) : root().name();
  if (found == kind) return;
  refuse(root(), fmt::format("this is not a Tiled {0}, but a {1}; name the {0}'s own file", kind,
                             quote(found)));
}

void TiledDocument::read_xml() {
  const pugi::xml_parse_result result =
      tree_.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
  if (!result) {
    throw InputError(fmt::format("{}: this is not valid XML: {}",
                                 place_in(name_, text_, static_cast<std::size_t>(result.offset)),
                                 result.description()));
  }
  DepthGauge gauge;
  if (tree_.traverse(gauge)) return;
  refuse(gauge.deepest, fmt::format("this is nested over the limit of {} deep", deepest_nesting));
}

void TiledDocument::read_json(const char* kind) {
  json::parse_options options;
  options.max_depth = deepest_nesting;
  json::stream_parser parser({}, options);
  json::error_code error;
  const std::size_t offset = parser.write(text_, error);
  if (!error) parser.finish(error);
  if (error) {
    throw InputError(
        fmt::format("{}: {}", place_in(name_, text_, offset),
                    error == json::error::too_deep
                        ? fmt::format("this is nested over the limit of {} deep", deepest_nesting)
                        : "this is not valid JSON: " + error.message()));
  }
  const json::value top = parser.release();
  JsonReshaper().reshape(top.as_object(), tree_.append_child(kind));
}

void TiledDocument::refuse(pugi::xml_node node, std::string_view message) const {
  // Positions are lost when JSON is converted, so each message must name its subject.
  const std::ptrdiff_t offset = is_json_ ? 0 : std::max<std::ptrdiff_t>(node.offset_debug() - 1, 0);
  throw InputError(
      fmt::format("{}: {}", place_in(name_, text_, static_cast<std::size_t>(offset)), message));
}

double TiledDocument::number(pugi::xml_node node, const char* key,
                             std::optional<double> otherwise) const {
  const pugi::xml_attribute attribute = node.attribute(key);
  const auto value = attribute.empty() ? otherwise : decimal_in(attribute.value());
  if (value) return *value;
  refuse(node, attribute.empty() ? fmt::format("the {} has no {}", node.name(), key)
                                 : fmt::format("the {}'s {} should be a number, not {}",
                                               node.name(), key, quote(attribute.value())));
}

std::int64_t TiledDocument::integer(pugi::xml_node node, const char* key, std::int64_t least,
                                    std::int64_t most, std::optional<double> otherwise) const {
  const double value = number(node, key, otherwise);
  if (value < static_cast<double>(least) || value > static_cast<double>(most) ||
      value != std::floor(value)) {
    refuse(node, fmt::format("the {}'s {} is {}; the limit is a whole number from {} to {}",
                             node.name(), key, value, least, most));
  }
  return static_cast<std::int64_t>(value);
}

}  // namespace vedette
