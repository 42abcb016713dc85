#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace vedette::cli {

/// To standard output if the path is empty or "-". A file is replaced whole or not at all. Throws
/// InputError if it is one of the `sources`, or cannot be written.
void save(const std::string& path, std::string_view bytes, const std::vector<std::string>& sources);

}  // namespace vedette::cli
