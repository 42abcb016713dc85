#include "rules/formats/import/terrain_mapping.hpp"

#include <array>

#include <fmt/core.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

struct TerrainSynonyms {
  std::string_view words;
  /// Candidates, of which the first that the rule set has is used.
  std::string_view terrain;
};

/// Synonyms for terrain. A word with a colon is a MegaMek terrain type and level.
constexpr std::array<TerrainSynonyms, 19> likenesses{{
    {"clear open plain grass grassland meadow pasture steppe dirt", "clear open land"},
    {"light-wood light-forest orchard woods:1 jungle:1", "light-woods woods forest"},
    {"wood woodland tree copse grove woods:2", "woods forest"},
    {"forest jungle heavy-wood dense-wood woods:3", "forest woods"},
    {"rough broken rock rocky scrub", "rough scrub"},
    {"ruin rubble", "ruins rough"},
    {"hill knoll ridge", "hill"},
    {"mountain", "mountains hill"},
    {"village hamlet", "village town built-up"},
    {"town urban built-up", "town built-up village"},
    {"city", "city town built-up"},
    {"building house structure", "building structure town built-up"},
    {"fort fortress fortification fortified castle bunker", "fortification structure"},
    {"field crop farmland wheat planted-field", "field crops"},
    {"swamp marsh bog fen", "swamp bog"},
    {"road highway bridge pavement", "road"},
    {"water sea ocean lake river", "sea"},
    {"island", "land"},
    {"hedge hedgerow", "hedgerow"},
}};

const TerrainSynonyms* likeness_of(const std::string& word) {
  static const auto by_word = [] {
    std::map<std::string, const TerrainSynonyms*> index;
    for (const TerrainSynonyms& likeness : likenesses) {
      for (const std::string& each : parts_of(likeness.words, " ")) {
        index[each] = index[each + "s"] = &likeness;
      }
    }
    return index;
  }();
  const auto found = by_word.find(word);
  return found == by_word.end() ? nullptr : found->second;
}

/// Splits "hexLightWoods_02" into "hex", "light" and "woods".
std::vector<std::string> words_of(std::string_view name) {
  std::string spaced;
  bool was_small = false;
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    if (is_capital && was_small) spaced += ' ';
    was_small = letter >= 'a' && letter <= 'z';
    spaced += is_capital || was_small || static_cast<unsigned char>(letter) >= 0x80 ? letter : ' ';
  }
  return parts_of(lower_case(spaced), " ");
}

}  // namespace

TerrainMapping::TerrainMapping(Vocabulary<Terrain> terrain, const std::optional<SourceFile>& legend)
    : terrain_(std::move(terrain)) {
  if (!legend) return;
  TomlFile file(*legend, KeyCase::any);
  for (const auto& [name, value] : file.root().entries()) {
    const Key key{name.key(), read_legend_entry(value, terrain_)};
    if (legend_.try_emplace(folded(name.key()), key).second) continue;
    name.fault(fmt::format("{} is in the legend twice; remove one", quote(name.key())));
  }
  file.throw_if_faulty();
}

std::optional<Meaning> TerrainMapping::meaning_of(const Feature& feature) {
  if (auto meaning = from_legend(feature)) return meaning;
  for (const std::string& name : feature.names) {
    auto meaning = from_word(folded(name));
    if (!meaning && !feature.has_fixed_names) meaning = from_words_in(name);
    if (!meaning) continue;
    // It is a known terrain that the rule set lacks, such as water, so ignore its other names.
    if (meaning->terrain.empty()) break;
    if (!feature.has_fixed_names) {
      meaning->named_by = name;
      note_losses(feature.names, *meaning);
    }
    return meaning;
  }
  return std::nullopt;
}

void TerrainMapping::note_losses(const std::vector<std::string>& names, Meaning& meaning) const {
  for (const std::string& name : names) {
    auto other = from_words_in(name);
    if (!other) continue;
    meaning.lost.merge(other->lost);
    for (std::string& each :
         terrain_.names_in(other->terrain - meaning.terrain - TerrainSet{bare_ground})) {
      meaning.lost.insert(std::move(each));
    }
  }
  for (const std::string& item : parts_of(meaning.named_by, ",;+")) {
    if (!from_word(folded(item)) && !from_words_in(item)) meaning.lost.insert(item);
  }
}

std::optional<Meaning> TerrainMapping::from_legend(const Feature& feature) {
  for (const auto* names : {&feature.numbers, &feature.names}) {
    for (const std::string& name : *names) {
      const auto found = legend_.find(folded(name));
      if (found == legend_.end()) continue;
      found->second.is_used = true;
      return Meaning{found->second.entry, true, {}, {}};
    }
  }
  return std::nullopt;
}

std::optional<Meaning> TerrainMapping::from_word(const std::string& word) const {
  if (const auto own = terrain_.find(word)) return Meaning{{{*own}, {}}, true, {}, {}};
  const TerrainSynonyms* likeness = likeness_of(word);
  if (likeness == nullptr) return std::nullopt;
  for (const std::string& name : parts_of(likeness->terrain, " ")) {
    if (const auto like = terrain_.find(name)) return Meaning{{{*like}, {}}, false, {}, {}};
  }
  return Meaning{{}, false, {word}, {}};
}

std::optional<Meaning> TerrainMapping::from_words_in(const std::string& name) const {
  const std::vector<std::string> words = words_of(name);
  Meaning whole{{}, true, {}, {}};
  for (std::size_t index = 0; index < words.size(); ++index) {
    auto part =
        index + 1 < words.size() ? from_word(words[index] + "-" + words[index + 1]) : std::nullopt;
    if (part) ++index;
    if (!part) part = from_word(words[index]);
    if (!part) continue;
    whole.terrain = whole.terrain | part->terrain;
    whole.is_sure = whole.is_sure && part->is_sure;
    whole.lost.merge(part->lost);
  }
  return whole.terrain.empty() && whole.lost.empty() ? std::nullopt : std::optional(whole);
}

std::vector<std::string> TerrainMapping::unused_keys() const {
  std::vector<std::string> unused;
  for (const auto& [name, key] : legend_) {
    if (!key.is_used) unused.push_back(key.as_written);
  }
  return unused;
}

}  // namespace vedette
