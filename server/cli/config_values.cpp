#include "server/cli/config_values.hpp"

#include <cctype>
#include <charconv>
#include <filesystem>
#include <sstream>

#include <fmt/core.h>

#include "rules/formats/toml/toml_value.hpp"
#include "rules/text/decoding.hpp"
#include "rules/text/quoting.hpp"
#include "server/files/disk.hpp"

namespace vedette::cli {
namespace {

std::vector<ConfigValue> from_environment(const Option& option) {
  std::string variable = "VEDETTE_";
  for (const char letter : option.name) {
    variable += letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  }
  const char* const text = ::secure_getenv(variable.c_str());
  std::istringstream items(text != nullptr ? text : "");
  std::vector<ConfigValue> values;
  for (std::string item; std::getline(items >> std::ws, item, option.repeats ? ',' : '\0');) {
    values.push_back({item, "vedette: " + variable, ""});
  }
  return values;
}

}  // namespace

void ConfigValue::refuse(const std::string& wanted) const {
  throw InputError(fmt::format("{} is {}; give {}", source, quote(text), wanted));
}

std::uint64_t ConfigValue::number(std::uint64_t least, std::uint64_t most) const {
  const std::string_view digits = text;
  std::uint64_t found = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), found);
  if (error == std::errc{} && end == digits.end() && found >= least && found <= most) return found;
  refuse(fmt::format("a whole number from {} to {}", least, most));
}

std::string ConfigValue::path() const {
  if (text.empty() || text.find('\0') != std::string::npos) refuse("a file's path");
  return std::filesystem::path(folder) / text;
}

std::string read_secret(const char* variable, const char* option,
                        const std::optional<ConfigValue>& file) {
  const char* const given = ::secure_getenv(variable);
  std::string secret = given != nullptr ? given : "";
  if (!file) return secret;
  if (!secret.empty())
    throw InputError(fmt::format("vedette: give {} or --{}, but not both", variable, option));
  secret = text_in(open_file(file->path()));
  secret.erase(secret.find_last_not_of(" \t\r\n") + 1);
  const auto is_visible = [](char letter) { return letter >= ' ' && letter <= '~'; };
  if (secret.empty() || secret.starts_with(' ') || !std::ranges::all_of(secret, is_visible)) {
    file->refuse("a file that holds just the secret, as one line of ASCII");
  }
  return secret;
}

ConfigValues::ConfigValues(std::span<const Option> options,
                           const std::map<std::string, std::vector<std::string>>& flags) {
  for (const Option& option : options) {
    std::vector<ConfigValue>& values = values_[option.name];
    if (const auto flag = flags.find(option.name); flag != flags.end()) {
      for (const std::string& text : flag->second)
        values.push_back({text, "vedette: --" + option.name, ""});
    } else {
      values = from_environment(option);
    }
  }
  if (const auto file = one("config")) fill_from_file(options, file->path());
  for (const Option& option : options) {
    std::vector<ConfigValue>& values = values_[option.name];
    if (values.empty() && !option.preset.empty()) values.push_back({option.preset, "", ""});
  }
}

std::optional<ConfigValue> ConfigValues::one(const std::string& name) const {
  return all(name).empty() ? std::nullopt : std::optional(all(name).back());
}

void ConfigValues::fill_from_file(std::span<const Option> options, const std::string& path) {
  constexpr std::size_t longest_value = 4096;
  std::vector<std::string> keys;
  for (const Option& option : options) {
    if (option.name != "config") keys.push_back(option.name);
  }
  TomlFile file(open_file(path));
  const TomlValue root = file.root().table(keys);
  for (const Option& option : options) {
    const TomlValue value = root[option.name];
    std::vector<ConfigValue> found;
    for (const TomlValue& each : option.repeats ? value.list() : std::vector{value}) {
      if (const auto text = each.is_number() ? each.as_shown() : each.text(longest_value)) {
        found.push_back(
            {*text, each.where() + ": " + option.name, std::filesystem::path(path).parent_path()});
      }
    }
    if (all(option.name).empty()) values_[option.name] = std::move(found);
  }
  file.throw_if_faulty();
}

}  // namespace vedette::cli
