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

/// Looks up a rule file by name. The readers never open files themselves.
using FindRules = std::function<std::optional<SourceFile>(const std::string& name)>;

/// Looks up a roster, picture or tileset by its path relative to the file being read.
using FindFile = FindRules;

/// An error in the user's input. For a file, `what()` has one line for each error, as
/// "FILE:LINE:COLUMN: what is wrong; what would be right".
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file is over one of the limits below.
struct FileTooLarge : InputError {
  using InputError::InputError;
};

inline constexpr std::size_t largest_file_bytes = 16U << 20U;
/// With the files that are packed into it in Base64.
inline constexpr std::size_t largest_packed_bytes = 128U << 20U;
inline constexpr std::size_t largest_module_bytes = 512U << 20U;

}  // namespace vedette
