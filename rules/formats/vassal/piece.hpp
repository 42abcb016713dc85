#pragma once

// What a VASSAL piece looks like and says of itself. Nothing that it would do is kept.

#include <map>
#include <set>
#include <string>
#include <vector>

#include "rules/formats/vassal/sequence.hpp"

namespace vedette::vassal {

struct Pixel {
  double x = 0;
  double y = 0;
};

/// Pictures of which one at a time lies over the piece.
struct Layer {
  std::string name;
  /// Its name, its commands and the names of its levels.
  std::string description;
  /// By level. One may be empty.
  std::vector<std::string> images;
  /// Counted from 1. It is 0 while the layer is switched off.
  std::size_t level = 0;
  bool can_be_off = false;
  int x_offset = 0;
  int y_offset = 0;
};

struct Piece {
  std::string name;
  std::string image;
  /// The id of the slot that it came from. Old saved games have none.
  std::string slot_id;
  /// Empty if it is on none.
  std::string map;
  Pixel at;
  /// The lowest first.
  std::vector<Layer> layers;
  std::map<std::string, std::string> properties;
  /// Text that is drawn on it, with the properties filled in.
  std::vector<std::string> labels;
  /// The sides that may touch it. Empty if all may.
  std::vector<std::string> owners;
  /// Those that it names itself.
  std::vector<std::string> prototypes;
  /// What its enemies see while it is masked.
  std::string mask_image;
  /// Degrees clockwise.
  double facing = 0;
  /// It cannot be moved, or cannot be picked up in the usual way.
  bool is_fixed = false;
  /// A player may mask it, or make it invisible.
  bool can_be_concealed = false;
};

/// Reads pieces, within one budget for them all. Throws Refusal.
class PieceReader {
 public:
  /// `text` is as for `read`.
  void define_prototype(const std::string& name, std::string_view text);
  /// `text` is "+/ID/TYPE/STATE".
  Piece read(std::string_view text);
  Piece read(std::string_view type, std::string_view state);

  /// The kinds of trait that were passed over.
  const std::set<std::string>& unread_kinds() const { return unread_kinds_; }
  /// Those that a piece names, and that are not defined.
  const std::set<std::string>& unknown_prototypes() const { return unknown_prototypes_; }

 private:
  struct Trait {
    std::string type;
    std::string state;
  };

  /// The outermost first, and only the kinds that are read.
  std::vector<Trait> traits_in(std::string_view type, std::string_view state);
  std::vector<Trait> with_prototypes(std::vector<Trait> own);
  std::vector<Trait> traits_of_prototype(const Fields& reference);
  void spend(std::size_t bytes);

  std::map<std::string, std::vector<Trait>> prototypes_;
  std::set<std::string> unread_kinds_;
  std::set<std::string> unknown_prototypes_;
  std::size_t pieces_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace vedette::vassal
