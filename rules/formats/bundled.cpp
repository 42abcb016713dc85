#include "rules/formats/bundled.hpp"

#include <algorithm>

namespace vedette {

std::vector<std::string> names_of(std::span<const BundledFile> files) {
  std::vector<std::string> names;
  for (const BundledFile& file : files) names.emplace_back(file.name);
  return names;
}

std::optional<SourceFile> find_bundled(std::span<const BundledFile> files, std::string_view name) {
  const auto found = std::ranges::find(files, name, &BundledFile::name);
  return found == files.end() ? std::nullopt : std::optional(found->source());
}

std::optional<SourceFile> find_bundled_rules(const std::string& name) {
  const auto whole = find_bundled(bundled_rules(), name);
  return whole ? whole : find_bundled(bundled_rule_parts(), name);
}

}  // namespace vedette
