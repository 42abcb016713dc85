#include "rules/formats/vassal/faces.hpp"

#include <algorithm>

#include "rules/formats/vassal/ranking.hpp"
#include "rules/scenario/public/face.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette::vassal {
namespace {

constexpr std::size_t most_layers_offered = 3;
constexpr int least_for_a_back = 2;

/// With `changed`, if there is one, at that level.
Recipe recipe_with(const Piece& piece, const Layer* changed, std::size_t changed_level) {
  Recipe recipe;
  if (!trimmed(piece.image).empty()) recipe.push_back({piece.image, 0, 0, ""});
  for (const Layer& layer : piece.layers) {
    const std::size_t level = &layer == changed ? changed_level : layer.level;
    if (level > 0 && !trimmed(layer.images[level - 1]).empty())
      recipe.push_back({layer.images[level - 1], layer.x_offset, layer.y_offset, ""});
  }
  // What a label would say on another face is not known.
  if (!recipe.empty() && (changed == nullptr || changed->level == changed_level))
    recipe.back().factors = labelled_factors(piece);
  return recipe;
}

bool is_named_as_a_back(const Layer& layer) {
  return has_any(words_in(layer.description),
                 {"flip", "flipped", "back", "reverse", "reversed", "reduce", "reduced", "step",
                  "steps", "steploss", "loss", "depleted", "strength"});
}

/// Empty unless the layer gives from 2 to 8 different faces.
std::vector<Recipe> faces_from(const Piece& piece, const Layer& layer) {
  if (layer.images.size() > 4 * most_faces_of_a_counter) return {};
  // A lone back that is showing, as on a counter that starts flipped, must have a front under it.
  const bool may_be_off =
      layer.can_be_off || (layer.images.size() == 1 && is_named_as_a_back(layer));
  std::vector<Recipe> faces;
  for (std::size_t level = may_be_off ? 0 : 1; level <= layer.images.size(); ++level) {
    Recipe recipe = recipe_with(piece, &layer, level);
    if (!recipe.empty() && std::ranges::count(faces, recipe) == 0)
      faces.push_back(std::move(recipe));
  }
  return faces.size() >= 2 && faces.size() <= most_faces_of_a_counter ? faces
                                                                      : std::vector<Recipe>();
}

}  // namespace

Recipe recipe_for(const Piece& piece) {
  return recipe_with(piece, nullptr, 0);
}

FaceFinder::FaceFinder(const std::vector<Counter>& counters, Images& images) : images_(images) {
  for (const Counter& counter : counters) {
    for (const Layer& layer : counter.piece->layers)
      fronts_[layer.images].insert(counter.piece->image);
  }
}

int FaceFinder::likelihood_of(const Layer& layer, const Piece& piece) {
  const bool is_a_status =
      has_any(words_in(layer.description),
              {"moved", "fired", "supply", "oos", "selected", "highlight", "marker", "status",
               "disrupted", "routed", "entrenched", "fort", "square", "symbol"});
  const bool is_its_own = fronts_.at(layer.images).size() == 1;
  const auto front = images_.size_of(piece.image);
  const auto back = images_.size_of(layer.images.back());
  const bool is_partial = layer.x_offset != 0 || layer.y_offset != 0 ||
                          (front && back && back->x * back->y < 0.6 * front->x * front->y);
  return (is_named_as_a_back(layer) ? 5 : 0) + (is_its_own ? 1 : 0) + (is_partial ? -2 : 1) -
         (is_a_status ? 3 : 0);
}

FaceChoices FaceFinder::choices_for(const Counter& counter) {
  const Piece& piece = *counter.piece;
  const Recipe now = recipe_for(piece);
  std::vector<std::pair<int, FaceSet>> ranked;
  for (const Layer& layer : piece.layers) {
    std::vector<Recipe> faces = faces_from(piece, layer);
    if (faces.empty()) continue;
    const std::string name = tidy_name(layer.name);
    ranked.emplace_back(likelihood_of(layer, piece),
                        FaceSet{name.empty() ? "Layer" : name, std::move(faces)});
  }
  if (!piece.mask_image.empty() && !now.empty())
    ranked.emplace_back(0, FaceSet{"Mask", {now, {{piece.mask_image, 0, 0, ""}}}});
  rank_by(ranked, [](const auto& each) { return each.first; });
  ranked.resize(std::min(ranked.size(), most_layers_offered));
  const bool has_a_back = !ranked.empty() && ranked[0].first >= least_for_a_back;
  ranked.emplace(ranked.begin() + (has_a_back ? 1 : 0), 0,
                 FaceSet{"", now.empty() ? std::vector<Recipe>() : std::vector<Recipe>{now}});
  FaceChoices choices;
  for (auto& [likelihood, set] : ranked) {
    const auto shown = std::ranges::find(set.faces, now);
    choices.shown.push_back(
        shown == set.faces.end() ? 0 : static_cast<std::size_t>(shown - set.faces.begin()));
    choices.sets.push_back(std::move(set));
  }
  return choices;
}

}  // namespace vedette::vassal
