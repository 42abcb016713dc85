#pragma once

#include "rules/formats/map/picture_files.hpp"

namespace vedette {

/// Reads a unit's factors and pictures, and which face is up.
void read_faces(const TomlValue& unit, PictureFiles& pictures, UnitCard& card);

}  // namespace vedette
