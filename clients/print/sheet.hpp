#pragma once

#include <string>

#include "vedette/v1/view.pb.h"

namespace vedette::print {

/// A page in SVG: the map, a key and a list of units. It is drawn from what one seat is told, and
/// so can show nothing else. `picture_url` is empty unless the map has a picture.
std::string draw_sheet(const v1::Snapshot& view, const std::string& picture_url);

}  // namespace vedette::print
