#pragma once

// An option's value: from its flag, or else the environment, or else the file that the option
// "config" names, or else its preset.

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
  /// What stands for its value, as in "FILE".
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
  /// How a message about it begins.
  std::string source;
  /// What a relative path starts from.
  std::string folder;
};

class ConfigValues {
 public:
  /// Throws InputError if the file has faults.
  ConfigValues(std::span<const Option> options,
               const std::map<std::string, std::vector<std::string>>& flags);

  std::optional<ConfigValue> one(const std::string& name) const;
  const std::vector<ConfigValue>& all(const std::string& name) const { return values_.at(name); }

 private:
  void fill_from_file(std::span<const Option> options, const std::string& path);

  std::map<std::string, std::vector<ConfigValue>> values_;
};

}  // namespace vedette::cli
