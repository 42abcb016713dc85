#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

namespace vedette {

struct SourceFile {
  /// What to call it in messages.
  std::string name;
  std::string text;
};

/// Gives the rule file of that name, if there is one. The readers open nothing themselves.
using FindRules = std::function<std::optional<SourceFile>(const std::string& name)>;

/// The same for a roster, a picture or a tileset, by its path from the file that is being read.
using FindFile = FindRules;

/// A fault in what the user gave. For a file, `what()` has one line for each fault, as
/// "FILE:LINE:COLUMN: what is wrong; what would be right".
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t largest_file_bytes = 16U << 20U;

}  // namespace vedette
