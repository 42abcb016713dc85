#pragma once

#include <string>
#include <string_view>

namespace vedette::cli {

/// Writes to standard output if the path is empty or "-". A file is replaced atomically. Throws
/// InputError if the file was an input of this command, or cannot be written.
void save(const std::string& path, std::string_view bytes);

}  // namespace vedette::cli
