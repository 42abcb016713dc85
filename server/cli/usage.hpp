#pragma once

// The command line as plain data, from which the man page and shell completion both come.

#include <span>
#include <string>
#include <vector>

namespace vedette::cli {

struct Parameter {
  /// "-o" and "--output". Empty for a positional argument.
  std::vector<std::string> flags;
  /// The placeholder for its value, such as "FILE". Empty if it takes none.
  std::string value;
  std::string help;
  std::string preset;
  bool is_required = false;
  bool repeats = false;
};

struct Usage {
  std::string command;
  std::string summary;
  std::string footer;
  std::vector<Parameter> parameters;
};

/// In roff.
std::string man_page(std::span<const Usage> commands, const std::string& version);

/// Completions for the last of `words`, which exclude the program's name. An empty candidate tells
/// the shell to complete file names.
std::vector<std::string> completions(std::span<const Usage> commands,
                                     std::span<const std::string> words);

}  // namespace vedette::cli
