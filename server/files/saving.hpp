#pragma once

#include <string>
#include <string_view>

namespace vedette::cli {

/// To standard output if the path is empty or "-". A file is replaced whole or not at all. Throws
/// InputError if this command has read it, or it cannot be written.
void save(const std::string& path, std::string_view bytes);

}  // namespace vedette::cli
