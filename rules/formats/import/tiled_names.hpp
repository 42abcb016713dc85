#pragma once

// What a tile, a layer or an object says of itself.

#include <string>
#include <vector>

#include <pugixml.hpp>

namespace vedette {

/// In any letter case, and at any depth within custom classes. Empty if there is none.
std::string property_of(pugi::xml_node node, std::string_view name);

/// The layer itself, unless it lacks the property and a group that it is in has it.
pugi::xml_node giver_of(pugi::xml_node layer, std::string_view property);

/// Its `terrain` property if it has one, since that leaves no doubt. Otherwise its class, its other
/// properties, its name, its image's, and the properties that are true.
std::vector<std::string> names_given_by(pugi::xml_node node);

/// Without folders or an extension.
std::string stem_of(std::string_view path);

}  // namespace vedette
