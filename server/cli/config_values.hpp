#pragma once

// Resolves each option's value. In order of precedence: its flag, the environment, the file that
// the option "config" names, and its default (`preset`).

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace vedette::cli {

/// "max-games" is the flag --max-games, the variable VEDETTE_MAX_GAMES and the key max-games.
struct Option {
  std::string name;
  /// The placeholder for its value in the help, such as "FILE".
  std::string value;
  std::string help;
  std::string preset;
  bool repeats = false;
};

struct ConfigValue {
  bool is_preset() const { return source.empty(); }
  /// Throws InputError, saying where it came from and what is `wanted`.
  [[noreturn]] void refuse(const std::string& wanted) const;
  std::uint64_t number(std::uint64_t least, std::uint64_t most) const;
  std::string path() const;

  std::string text;
  /// Where the value came from, as the prefix of an error message. Empty for a default.
  std::string source;
  /// The folder that a relative path is resolved against.
  std::string folder;
};

/// A secret, which has no flag of its own since other users could read that: from the variable, or
/// else from the file that `option` names. Empty if there is neither. Throws InputError.
std::string read_secret(const char* variable, const char* option,
                        const std::optional<ConfigValue>& file);

class ConfigValues {
 public:
  /// Throws InputError if the config file is invalid.
  ConfigValues(std::span<const Option> options,
               const std::map<std::string, std::vector<std::string>>& flags);

  std::optional<ConfigValue> one(const std::string& name) const;
  const std::vector<ConfigValue>& all(const std::string& name) const { return values_.at(name); }

 private:
  void fill_from_file(std::span<const Option> options, const std::string& path);

  std::map<std::string, std::vector<ConfigValue>> values_;
};

}  // namespace vedette::cli
