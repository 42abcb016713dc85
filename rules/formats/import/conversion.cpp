#include "rules/formats/import/conversion.hpp"

#include <utility>

#include <fmt/format.h>

#include "rules/formats/toml/toml_writing.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// One section of the report, with the most common items first.
std::string section(std::string_view heading, const Tally& tally) {
  if (tally.empty()) return "";
  std::string text = fmt::format("{}:\n", heading);
  for (const auto& [what, count] : most_common_first(tally))
    text += fmt::format("{:>7}  {}\n", count, what);
  return text;
}

std::string title_of(const Feature& feature) {
  const bool has_a_tile_number = feature.numbers.size() > 1 && feature.numbers[0] != feature.label;
  return quote(feature.label) + (has_a_tile_number ? ", tile " + quote(feature.numbers[0]) : "");
}

}  // namespace

std::vector<std::pair<std::string, std::size_t>> most_common_first(const Tally& tally) {
  std::vector<std::pair<std::string, std::size_t>> lines(tally.begin(), tally.end());
  std::ranges::sort(lines, [](const auto& one, const auto& other) {
    return std::tie(other.second, one.first) < std::tie(one.second, other.first);
  });
  return lines;
}

std::optional<Meaning> Conversion::account_for(const Feature& feature, std::size_t count,
                                               TerrainMapping& mapping) {
  auto meaning = mapping.meaning_of(feature);
  if (is_a_table && meaning && std::exchange(meaning->elevation, std::nullopt)) {
    left_out[elevation_on_a_table] += count;
  }
  const auto elevation = meaning && meaning->elevation ? meaning->elevation : feature.elevation;
  if (!meaning && feature.is_a_detail) {
    left_out[title_of(feature) + ", a detail of other terrain"] += count;
    return std::nullopt;
  }
  if (!meaning) {
    const std::size_t total =
        unplaced[title_of(feature) + (elevation ? ", but for its elevation" : "")] += count;
    unnamed[printable(feature.label)] += count;
    if (total > example.second) example = {feature.label, total};
    if (!elevation) return std::nullopt;
    return Meaning{{{}, elevation}, false, {}, {}};
  }
  meaning->elevation = elevation;
  fit += count * (meaning->is_sure ? 3 : 2);
  for (const std::string& lost : meaning->lost) {
    unplaced[fmt::format("the {} in {}", printable(lost), title_of(feature))] += count;
  }
  std::string result =
      fmt::to_string(fmt::join(mapping.terrain().names_in(meaning->terrain), " and "));
  if (result.empty()) result = "no terrain, as the legend says";
  if (!meaning->named_by.empty() && meaning->named_by != feature.label) {
    result += ", since it is also " + quote(meaning->named_by);
  }
  if (elevation) result += fmt::format(", at {} metres", *elevation);
  placed[fmt::format("{} as {}", title_of(feature), result)] += count;
  return meaning;
}

std::string Conversion::report(const TerrainMapping& mapping) const {
  std::string text =
      section("Placed", placed) + section("Not placed", unplaced) + section("Left out", left_out);
  for (const std::string& key : mapping.unused_keys()) {
    text += fmt::format("The legend's {} matches nothing.\n", quote(key));
  }
  if (example.second == 0) return text;
  const std::vector<std::string>& names = mapping.terrain().names;
  return text + fmt::format(
                    "To place the rest, give --legend a file with lines such as {} = \"TERRAIN\"\n"
                    "The terrain to choose from: {}.\n",
                    toml_text(printable(example.first)), fmt::join(names, ", "));
}

}  // namespace vedette
