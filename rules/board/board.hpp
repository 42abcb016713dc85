#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rules/board/bearing.hpp"
#include "rules/board/hex/hex_map.hpp"
#include "rules/board/spot.hpp"
#include "rules/board/table/tabletop.hpp"

namespace vedette {

/// A hex map or a table, behind the questions that mean something on both.
class Board {
 public:
  Board() = default;
  explicit Board(HexMap map) : ground_(std::move(map)) {}
  explicit Board(Tabletop table) : ground_(std::move(table)) {}

  bool is_table() const { return std::holds_alternative<Tabletop>(ground_); }
  /// Each of these three throws on the other kind of board.
  const HexMap& hexes() const { return std::get<HexMap>(ground_); }
  const HexGrid& grid() const { return hexes().grid; }
  const Tabletop& table() const { return std::get<Tabletop>(ground_); }

  bool contains(Spot spot) const;
  Spot middle() const;
  /// "0304", or "(1.5, 2)".
  std::string label(Spot spot) const;
  /// "3 hexes", or "2.5 inches".
  std::string text_of(Length length) const;
  TerrainSet terrain_at(Spot spot) const;

  /// In hexes, or flat from the edge of one base to the edge of the other.
  Length gap(const Stand& first, const Stand& second) const;
  /// In neighbouring hexes, or with their bases in contact.
  bool are_adjacent(const Stand& first, const Stand& second) const;
  /// In one hex, or with bases that do more than touch. Enemies never are.
  bool overlap(const Stand& first, const Stand& second) const;

  /// The length of a step, or on a table of one that is not a diagonal.
  Length step() const { return is_table() ? table().gauge.step : whole_length; }
  /// Where one step can lead without leaving the board: six hexes, or eight points of the compass.
  std::vector<Spot> steps_from(Spot spot) const;
  Facing bearing(Spot from, Spot to) const;
  /// That far that way, or on hexes the neighbour that is most nearly that way. It may be off the
  /// board.
  Spot ahead(Spot from, Facing facing, Length length) const;

 private:
  std::variant<HexMap, Tabletop> ground_;
};

std::string label_of(Point point);

}  // namespace vedette
