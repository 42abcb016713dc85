#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "rules/text/source.hpp"

namespace vedette {

inline constexpr unsigned deepest_nesting = 64;

/// A Tiled map, tileset or template. JSON is converted to the equivalent XML tree, so that one
/// reader handles both. Errors are thrown as InputError.
class TiledDocument {
 public:
  /// `kind` is the expected name of the root element.
  TiledDocument(const SourceFile& source, const char* kind);

  pugi::xml_node root() const { return tree_.document_element(); }
  [[noreturn]] void refuse(pugi::xml_node node, std::string_view message) const;

  /// Without `otherwise`, the attribute is required.
  double number(pugi::xml_node node, const char* key, std::optional<double> otherwise = {}) const;
  std::int64_t integer(pugi::xml_node node, const char* key, std::int64_t least, std::int64_t most,
                       std::optional<double> otherwise = {}) const;

 private:
  void read_xml();
  void read_json(const char* kind);

  std::string name_;
  std::string text_;
  bool is_json_ = false;
  pugi::xml_document tree_;
};

}  // namespace vedette
