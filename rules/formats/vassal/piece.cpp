#include "rules/formats/vassal/piece.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/format.h>

#include "rules/formats/vassal/limits.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette::vassal {
namespace {

constexpr std::array<std::string_view, 12> read_kinds{"piece", "emb2",     "emb",    "prototype",
                                                      "mark",  "PROP",     "label",  "obs",
                                                      "hide",  "restrict", "rotate", "immob"};
/// What keeping a trait costs beyond its text.
constexpr std::size_t trait_overhead_bytes = 256;
constexpr std::size_t most_layers = 64;
constexpr std::size_t most_labels = 16;
constexpr std::size_t most_label_fields = 16;

/// Each item of a list within it may become a property or a level.
std::size_t cost_of(std::string_view text) {
  constexpr std::size_t item_bytes = 128;
  return text.size() + item_bytes * static_cast<std::size_t>(std::ranges::count(text, ','));
}

std::string_view kind_of(std::string_view type) {
  return type.substr(0, type.find(';'));
}

void set_level(Layer& layer, int level) {
  const auto count = static_cast<int>(layer.images.size());
  layer.level = static_cast<std::size_t>(std::clamp(level, 0, count));
  layer.can_be_off = layer.can_be_off || layer.level == 0;
}

/// `properties` must be the whole piece's, since a layer may follow one.
Layer layer_in(const Fields& type, const Fields& state,
               const std::map<std::string, std::string>& properties) {
  Layer layer;
  layer.name = type[19].empty() ? type[1] : type[19];
  layer.description = fmt::format("{} {} {} {} {}", type[19], type[1], type[4], type[7], type[17]);
  layer.images = Fields(type[16], ',').all();
  layer.x_offset = whole_in(type[14]);
  layer.y_offset = whole_in(type[15]);
  const bool follows = type[22] == "true";
  // Before there was a field for it, a layer with no key to switch it was always on.
  layer.can_be_off = !follows && (type[26].empty() ? !type[3].empty() : type[26] == "false");
  const std::vector<std::string> named = parts_of(type[23], "{}$");
  const auto followed = named.size() == 1 ? properties.find(named[0]) : properties.end();
  const bool is_known = follows && followed != properties.end() && number_in(followed->second);
  set_level(layer, is_known ? std::max(1, whole_in(followed->second) - whole_in(type[24], 1) + 1)
                            : whole_in(state[0], 1));
  return layer;
}

/// The layout that VASSAL 1 wrote: from field 9 on, each is a level's image and name.
Layer old_layer_in(const Fields& type, const Fields& state) {
  Layer layer;
  layer.name = type[2].empty() ? type[4] : type[2];
  layer.description = fmt::format("{} {} {}", type[2], type[4], type[6]);
  for (const std::string& level : type.all() | std::views::drop(9))
    layer.images.push_back(Fields(level, ',')[0]);
  layer.x_offset = whole_in(type[7]);
  layer.y_offset = whole_in(type[8]);
  layer.can_be_off = !type[1].empty();
  set_level(layer, whole_in(state[0], 1));
  return layer;
}

void read_basics(const Fields& type, const Fields& state, Piece& piece) {
  piece.image = type[3];
  piece.name = type[4];
  piece.map = state[0] == "null" ? "" : state[0];
  piece.at = {number_in(state[1]).value_or(0), number_in(state[2]).value_or(0)};
  piece.slot_id = state[3];
}

void read_properties(const Fields& type, const std::string& state, Piece& piece) {
  if (type[0] == "PROP") piece.properties[type[1]] = state;
  if (type[0] != "mark") return;
  const Fields keys(type[1], ',');
  const Fields values(state, ',');
  for (std::size_t index = 0; index < keys.all().size(); ++index)
    piece.properties[keys[index]] = values[index];
}

std::string label_in(const std::string& state, const Piece& piece) {
  std::string text = with_value(state, "BasicName", piece.name);
  for (const std::string& key : parts_of(state, "$") | std::views::take(most_label_fields)) {
    const auto found = piece.properties.find(key);
    if (found != piece.properties.end()) text = with_value(std::move(text), key, found->second);
  }
  return text;
}

/// With one facing it turns freely, and its state is an angle. Otherwise that is a facing's index.
double facing_in(const Fields& type, const Fields& state) {
  const int facings = whole_in(type[1], 1);
  const double value = number_in(state[0]).value_or(0);
  return facings > 1 ? value * 360 / facings : -value;
}

void read_looks(const Fields& type, const std::string& whole_state, Piece& piece) {
  const Fields state(whole_state, ';');
  const std::string& kind = type[0];
  if (kind.starts_with("emb") && piece.layers.size() < most_layers) {
    piece.layers.push_back(kind == "emb" ? old_layer_in(type, state)
                                         : layer_in(type, state, piece.properties));
  } else if (kind == "label" && !whole_state.empty() && piece.labels.size() < most_labels) {
    piece.labels.push_back(label_in(whole_state, piece));
  } else if (kind == "obs" || kind == "hide") {
    if (kind == "obs") piece.mask_image = type[2];
    piece.can_be_concealed = true;
  } else if (kind == "restrict") {
    piece.owners = Fields(type[1], ',').all();
  } else if (kind == "rotate") {
    piece.facing = facing_in(type, state);
  } else if (kind == "immob") {
    piece.is_fixed = type[1].find_first_of("in") != std::string::npos || type[2].starts_with('V');
  }
}

}  // namespace

void PieceReader::define_prototype(const std::string& name, std::string_view text) {
  const Fields parts(text, '/');
  std::vector<Trait> traits = traits_in(parts[2], parts[3]);
  std::erase_if(traits, [](const Trait& trait) { return kind_of(trait.type) == "piece"; });
  prototypes_.try_emplace(name, std::move(traits));
}

Piece PieceReader::read(std::string_view text) {
  const Fields parts(text, '/');
  return read(parts[2], parts[3]);
}

Piece PieceReader::read(std::string_view type, std::string_view state) {
  if (++pieces_ > most_pieces)
    throw Refusal(fmt::format("it has over the limit of {} pieces", most_pieces));
  Piece piece;
  std::vector<Trait> own = traits_in(type, state);
  for (const Trait& trait : own) {
    if (kind_of(trait.type) == "prototype") piece.prototypes.push_back(Fields(trait.type, ';')[1]);
  }
  // From the inside out, since an outer trait overrules an inner one, and is drawn over it.
  std::vector<std::pair<Fields, std::string>> traits;
  for (Trait& trait : with_prototypes(std::move(own)))
    traits.emplace_back(Fields(trait.type, ';'), std::move(trait.state));
  std::ranges::reverse(traits);
  for (const auto& [fields, value] : traits) {
    if (fields[0] == "piece") read_basics(fields, Fields(value, ';'), piece);
    read_properties(fields, value, piece);
  }
  for (const auto& [fields, value] : traits) read_looks(fields, value, piece);
  return piece;
}

std::vector<PieceReader::Trait> PieceReader::traits_in(std::string_view type,
                                                       std::string_view state) {
  constexpr std::size_t most_kinds_noted = 200;
  std::vector<std::string> types = unnested(type, '\t');
  std::vector<std::string> states = unnested(state, '\t');
  states.resize(types.size());
  std::vector<Trait> traits;
  for (std::size_t index = 0; index < types.size(); ++index) {
    const std::string_view kind = kind_of(types[index]);
    if (std::ranges::count(read_kinds, kind) > 0) {
      spend(trait_overhead_bytes + cost_of(types[index]));
      traits.push_back({std::move(types[index]), std::move(states[index])});
    } else if (!kind.empty() && unread_kinds_.size() < most_kinds_noted) {
      unread_kinds_.emplace(kind);
    }
  }
  return traits;
}

std::vector<PieceReader::Trait> PieceReader::with_prototypes(std::vector<Trait> own) {
  struct Level {
    std::string prototype;
    std::vector<Trait> traits;
    std::size_t next = 0;
  };
  std::vector<Trait> all;
  std::vector<Level> open;
  open.push_back({"", std::move(own)});
  while (!open.empty()) {
    if (open.back().next == open.back().traits.size()) {
      open.pop_back();
      continue;
    }
    Trait trait = std::move(open.back().traits[open.back().next++]);
    if (kind_of(trait.type) != "prototype") {
      all.push_back(std::move(trait));
      continue;
    }
    const Fields reference(trait.type, ';');
    const bool is_a_cycle = std::ranges::count(open, reference[1], &Level::prototype) > 0;
    if (!is_a_cycle && open.size() < deepest_element)
      open.push_back({reference[1], traits_of_prototype(reference)});
  }
  return all;
}

std::vector<PieceReader::Trait> PieceReader::traits_of_prototype(const Fields& reference) {
  const auto found = prototypes_.find(reference[1]);
  if (found == prototypes_.end()) {
    // Authors write comments as the names of prototypes that do not exist.
    if (reference[1].find_first_of("#*") == std::string::npos)
      unknown_prototypes_.insert(reference[1]);
    return {};
  }
  std::vector<Trait> traits = found->second;
  const Fields settings(reference[2], ',');
  for (const std::string& setting : settings.all()) {
    const std::size_t equals = setting.find('=');
    for (Trait& trait : traits) {
      for (std::string* text : {&trait.type, &trait.state}) {
        if (equals != std::string::npos)
          *text =
              with_value(std::move(*text), setting.substr(0, equals), setting.substr(equals + 1));
        spend(cost_of(*text) + trait_overhead_bytes / 2);
      }
    }
  }
  return traits;
}

void PieceReader::spend(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ <= most_trait_bytes) return;
  throw Refusal(fmt::format("with their prototypes, its pieces come to over the limit of {} MiB",
                            most_trait_bytes >> 20U));
}

}  // namespace vedette::vassal
