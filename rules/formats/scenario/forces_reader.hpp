#pragma once

#include "rules/formats/map/picture_files.hpp"
#include "rules/scenario/scenario.hpp"

namespace vedette {

/// Reads `[[unit]]`, `roster` and `[[expect]]` into a scenario that has its rules, map and sides.
void read_forces(const TomlValue& root, Attachments& files, PictureFiles& pictures,
                 Scenario& scenario);

}  // namespace vedette
