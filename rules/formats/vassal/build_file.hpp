#pragma once

// A module's buildFile.xml, as values.

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rules/formats/vassal/grid.hpp"
#include "rules/formats/vassal/saved_game.hpp"

namespace vedette::vassal {

struct Box {
  Pixel least;
  Pixel most;

  Pixel size() const { return {most.x - least.x, most.y - least.y}; }
  bool holds(Pixel at) const {
    return at.x >= least.x && at.x <= most.x && at.y >= least.y && at.y <= most.y;
  }
};

struct BoardZone {
  std::string name;
  std::string format;
  std::vector<Pixel> outline;
  Box box;
  bool uses_board_grid = false;
  std::optional<Grid> grid;

  bool holds(Pixel at) const;
};

struct ModuleBoard {
  std::string name;
  std::string image;
  /// Of a board with no picture.
  Pixel size;
  std::optional<Grid> grid;
  std::vector<BoardZone> zones;
  /// Named points.
  std::map<std::string, Pixel> regions;
};

/// A piece that the module defines.
struct Slot {
  Piece piece;
  /// The palette's folders that it is in, from the outermost, or its stack's or deck's name.
  std::vector<std::string> folders;
  bool is_a_card = false;
  bool is_in_a_palette = false;
  bool is_in_a_hidden_palette = false;
};

/// A stack or a deck that a new game starts with.
struct Pile {
  std::string board;
  /// On that board.
  Pixel at;
  /// A label, which overrules `at`.
  std::string location;
  bool is_a_deck = false;
  /// Indexes of slots, from the bottom.
  std::vector<std::size_t> slots;
};

struct ModuleMap {
  std::string name;
  /// The sides that may see it. Empty if all may.
  std::vector<std::string> owners;
  bool is_private = false;
  Pixel margin;
  std::vector<ModuleBoard> boards;
  std::vector<BoardChoice> usual_layout;
  std::vector<Pile> piles;
};

struct Setup {
  std::string name;
  /// The menus that it is in.
  std::string menu;
  /// The entry that holds its saved game. Empty if it is a new game.
  std::string file;
};

struct Module {
  std::string name;
  std::vector<std::string> players;
  std::vector<ModuleMap> maps;
  std::vector<Slot> slots;
  std::vector<Setup> setups;
  std::set<std::string> custom_classes;
};

/// Also defines the module's prototypes in `reader`. Throws Refusal.
Module read_build_file(std::string xml, PieceReader& reader);

}  // namespace vedette::vassal
