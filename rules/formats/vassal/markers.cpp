#include "rules/formats/vassal/markers.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "rules/formats/vassal/words.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

bool speaks_of_units(const Words& words) {
  return has_any(words, {"unit", "units", "leader", "leaders", "troops", "forces", "infantry",
                         "cavalry", "artillery", "ship", "ships", "hq"});
}

bool speaks_of_markers(const Words& words) {
  return has_any(words, {"marker", "markers", "terrain", "overlay", "overlays", "status", "info",
                         "informational", "admin", "administrative", "dice", "label", "labels",
                         "chits", "tokens", "tracks"});
}

/// The words of the properties in which authors say what sort of piece it is.
Words declared_type_of(const Piece& piece) {
  Words all;
  for (const auto& [key, value] : piece.properties) {
    const Words words = words_in(key);
    if (words.size() > 2 || !has_any(words, {"type", "class", "kind", "category"})) continue;
    for (std::string& word : words_in(value)) all.push_back(std::move(word));
  }
  return all;
}

/// By its last word, so that "Game Turn" is one, and "All Weather Fighter" is not.
bool is_named_like_a_marker(const std::string& name) {
  Words words = words_in(name.substr(0, name.find('(')));
  std::erase_if(words, [](const std::string& word) { return word.size() < 2 || is_digits(word); });
  if (words.empty()) return false;
  return has_any(words, {"marker"}) || words[0] == "weather" ||
         (has_any(words, {"out"}) && words.back() == "supply") ||
         has_any({words.back()}, {"turn",    "gameturn",  "vp",         "vps",       "points",
                                  "weather", "phase",     "initiative", "record",    "track",
                                  "control", "objective", "oos",        "disrupted", "disorganized",
                                  "routed",  "pinned",    "isolated",   "moved",     "fired"});
}

bool has_a_back_or_factors(const Counter& counter) {
  const auto is_a_back = [](const Layer& layer) {
    return has_any(words_in(layer.description), {"flip", "reduce", "reduced", "step", "steps"});
  };
  return !counter.factors().empty() || std::ranges::any_of(counter.piece->layers, is_a_back);
}

/// Every seat sees the map's picture, so only what is plainly terrain, and nobody's, is drawn on
/// it.
bool is_public_terrain(const Counter& counter, const Words& type) {
  const Piece& piece = *counter.piece;
  const auto names_an_owner = [](const auto& property) {
    return has_any(words_in(property.first),
                   {"side", "owner", "player", "team", "faction", "nation", "nationality", "army"});
  };
  const bool is_on_a_private_map = counter.map != nullptr && counter.map->is_private;
  if (piece.can_be_concealed || is_on_a_private_map || !piece.owners.empty() ||
      std::ranges::any_of(piece.properties, names_an_owner))
    return false;
  const auto speaks_of_terrain = [](const Words& words) {
    return has_any(words,
                   {"terrain", "overlay", "overlays", "tile",    "tiles", "woods",    "forest",
                    "jungle",  "town",    "city",     "village", "hill",  "mountain", "swamp",
                    "rough",   "river",   "stream",   "lake",    "road",  "bridge",   "island"});
  };
  return speaks_of_terrain(type) || speaks_of_terrain(words_in(counter.group())) ||
         speaks_of_terrain(words_in(counter.name()));
}

std::optional<std::string> sign_of_a_marker(const Counter& counter, const Words& type) {
  // By its first word, since "All Terrain" may be a class of unit.
  if (!type.empty() && (has_any(type, {"marker", "markers"}) || speaks_of_markers({type[0]})))
    return "the module gives it the type of a marker";
  if (is_named_like_a_marker(counter.name()) && counter.factors().empty())
    return "it is named like a marker";
  if (counter.slot == nullptr) return std::nullopt;
  // From the innermost, since that says the most.
  for (const std::string& folder : counter.slot->folders | std::views::reverse) {
    const Words words = words_in(folder);
    if (speaks_of_units(words) || has_any(words, {"counters", "pieces"})) break;
    // A stack's name says where it stands, as on the turn track.
    if (counter.slot->is_in_a_palette ? speaks_of_markers(words)
                                      : has_any(words, {"marker", "markers"}))
      return fmt::format("it is filed under {}", quote(folder));
  }
  // A unit may well have a prototype for the markers that it carries, but then it has others too.
  const std::vector<std::string>& prototypes = counter.slot->piece.prototypes;
  const bool is_built_as_one =
      !prototypes.empty() && std::ranges::all_of(prototypes, [](auto& each) {
        return has_any(words_in(each), {"marker"});
      });
  if (is_built_as_one) return fmt::format("it is built on {}", quote(prototypes[0]));
  return std::nullopt;
}

}  // namespace

void exclude_if_no_unit(Counter& counter) {
  const Piece& piece = *counter.piece;
  const Words type = declared_type_of(piece);
  const auto exclude = [&](Exclusion exclusion, std::string reason) {
    counter.exclusion = exclusion;
    counter.reason = std::move(reason);
  };
  if (speaks_of_units(type)) return;
  // Untried units are drawn from decks too, and have factors or a back.
  const bool is_dealt =
      counter.is_in_a_deck || (counter.slot != nullptr && counter.slot->is_a_card);
  const bool is_called_a_card = has_any(type, {"card", "cards"}) ||
                                has_any(words_in(counter.group()), {"card", "cards", "hand"}) ||
                                has_any(words_in(piece.image), {"card"});
  const bool is_a_fixture =
      piece.is_fixed && counter.factors().empty() && !speaks_of_units(words_in(counter.name()));
  if (is_a_fixture && is_public_terrain(counter, type)) {
    exclude(Exclusion::scenery, "it is terrain");
  } else if (is_a_fixture && !has_a_back_or_factors(counter)) {
    exclude(Exclusion::marker, "it is fixed in place");
  } else if (is_called_a_card || (is_dealt && !has_a_back_or_factors(counter))) {
    exclude(Exclusion::card, "it is a card or a chit");
  } else if (auto sign = sign_of_a_marker(counter, type)) {
    exclude(Exclusion::marker, std::move(*sign));
  }
}

bool looks_like_a_unit(const Counter& counter) {
  return has_a_back_or_factors(counter) || speaks_of_units(declared_type_of(*counter.piece)) ||
         speaks_of_units(words_in(counter.group())) || speaks_of_units(words_in(counter.name()));
}

}  // namespace vedette::vassal
