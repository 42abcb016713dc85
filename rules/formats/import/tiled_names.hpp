#pragma once

// The names and properties of a Tiled tile, layer or object.

#include <string>
#include <vector>

#include <pugixml.hpp>

namespace vedette {

/// Case-insensitive, and searches nested custom classes. Empty if there is no such property.
std::string property_of(pugi::xml_node node, std::string_view name);

/// The layer or its nearest parent group that has the property. The layer itself if none does.
pugi::xml_node property_owner_of(pugi::xml_node layer, std::string_view property);

/// Its `terrain` property alone, if it has one, since that is unambiguous. Otherwise its class,
/// other property values, name, image name, and the names of properties that are true.
std::vector<std::string> names_given_by(pugi::xml_node node);

/// Without folders or an extension.
std::string stem_of(std::string_view path);

}  // namespace vedette
