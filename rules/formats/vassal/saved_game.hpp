#pragma once

#include <map>
#include <string>
#include <vector>

#include "rules/formats/vassal/piece.hpp"

namespace vedette::vassal {

/// A board's place among those that make up a map.
struct BoardChoice {
  std::string board;
  bool is_reversed = false;
  int column = 0;
  int row = 0;
};

/// Reads "MAPBoardPicker", followed by a board, a column and a row for each.
std::vector<BoardChoice> board_choices_in(std::string_view command);

struct SavedPiece {
  Piece piece;
  bool is_in_a_deck = false;
};

struct SavedGame {
  /// By the map's name.
  std::map<std::string, std::vector<BoardChoice>> layouts;
  /// Those of one stack are in order from its bottom.
  std::vector<SavedPiece> pieces;
};

/// `text` is the entry "savedGame" of a .vsav file. Throws Refusal.
SavedGame read_saved_game(std::string text, PieceReader& reader);

}  // namespace vedette::vassal
