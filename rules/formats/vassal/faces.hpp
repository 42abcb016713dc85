#pragma once

// A module does not say which layer is a counter's back, so this guesses, and offers the others.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rules/formats/vassal/counter.hpp"
#include "rules/formats/vassal/images.hpp"

namespace vedette::vassal {

struct Stamp {
  std::string image;
  int x_offset = 0;
  int y_offset = 0;
  /// To be printed over it.
  std::string factors;

  friend auto operator<=>(const Stamp&, const Stamp&) = default;
};

/// The pictures that make up a face, from the lowest.
using Recipe = std::vector<Stamp>;

struct FaceSet {
  /// Empty if it has only the face that the piece shows.
  std::string layer;
  std::vector<Recipe> faces;

  friend auto operator<=>(const FaceSet&, const FaceSet&) = default;
};

struct FaceChoices {
  /// The likeliest first.
  std::vector<FaceSet> sets;
  /// For each set, the index of the face that the piece shows.
  std::vector<std::size_t> shown;
};

class FaceFinder {
 public:
  FaceFinder(const std::vector<Counter>& counters, Images& images);

  FaceChoices choices_for(const Counter& counter);

 private:
  int likelihood_of(const Layer& layer, const Piece& piece);

  Images& images_;
  /// For each layer's pictures, the fronts that they lie over.
  std::map<std::vector<std::string>, std::set<std::string>> fronts_;
};

/// As the piece looks now.
Recipe recipe_for(const Piece& piece);

}  // namespace vedette::vassal
