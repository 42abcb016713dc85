#pragma once

// The rule sets and scenarios that are built into the program.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/text/source.hpp"

namespace vedette {

struct BundledFile {
  /// Without ".toml".
  std::string_view name;
  std::string_view text;

  SourceFile source() const { return {std::string(name) + ".toml", std::string(text)}; }
};

/// Sorted by name. The build generates these three functions.
std::span<const BundledFile> bundled_rules();
/// Partial rule sets, which others extend and which cannot be played alone.
std::span<const BundledFile> bundled_rule_parts();
std::span<const BundledFile> bundled_scenarios();

std::vector<std::string> names_of(std::span<const BundledFile> files);
std::optional<SourceFile> find_bundled(std::span<const BundledFile> files, std::string_view name);
std::optional<SourceFile> find_bundled_rules(const std::string& name);

}  // namespace vedette
