#pragma once

#include <string>
#include <variant>
#include <vector>

#include "rules/board/bearing.hpp"
#include "rules/board/hex/hex_map.hpp"
#include "rules/board/spot.hpp"
#include "rules/board/table/tabletop.hpp"

namespace vedette {

/// A hex map or a tabletop, with the queries that apply to both.
class Board {
 public:
  Board() = default;
  explicit Board(HexMap map) : ground_(std::move(map)) {}
  explicit Board(Tabletop table) : ground_(std::move(table)) {}

  bool is_table() const { return std::holds_alternative<Tabletop>(ground_); }
  /// These three accessors throw on the wrong kind of board.
  const HexMap& hexes() const { return std::get<HexMap>(ground_); }
  const HexGrid& grid() const { return hexes().grid; }
  const Tabletop& table() const { return std::get<Tabletop>(ground_); }

  bool contains(Spot spot) const;
  Spot middle() const;
  /// For people: "0304", a printed label such as "K7", or "(1.5, 2)".
  std::string label(Spot spot) const;
  /// "3 hexes", or "2.5 inches".
  std::string text_of(Length length) const;
  /// A hex on a chain of road has the road terrain too.
  TerrainSet terrain_at(Spot spot) const;

  /// The distance in hexes, or on a table the horizontal distance from base edge to base edge.
  Length gap(const Stand& first, const Stand& second) const;
  /// Whether their `gap` is at most `range`, without the cost of a square root.
  bool are_within(Length range, const Stand& first, const Stand& second) const {
    if (!is_table()) return distance(first.at.hex(), second.at.hex()) * whole_length <= range;
    const Point offset = second.at.point() - first.at.point();
    return range >= 0 &&
           dot(offset, offset) <= squared(range + first.disc().radius + second.disc().radius);
  }
  /// In neighbouring hexes, or with their bases in contact.
  bool are_adjacent(const Stand& first, const Stand& second) const;
  /// In the same hex, or with bases that do more than touch. Enemy units never overlap.
  bool overlap(const Stand& first, const Stand& second) const;

  /// The length of one step: a hex, or on a table a non-diagonal step.
  Length step() const { return is_table() ? table().gauge.step : whole_length; }
  /// The greatest gap at which one thing counts as beside another.
  Length beside() const { return step() * (is_table() ? 3 : 1); }
  /// The spots on the board that are one step away: up to six hexes, or eight compass points.
  std::vector<Spot> steps_from(Spot spot) const;
  Facing bearing(Spot from, Spot to) const;
  /// The point `length` away towards `facing`, or on hexes the neighbour closest to that direction.
  /// It may be off the board.
  Spot ahead(Spot from, Facing facing, Length length) const;

 private:
  std::variant<HexMap, Tabletop> ground_;
};

std::string label_of(Point point);

}  // namespace vedette
