#pragma once

#include <cstdint>
#include <optional>

#include "rules/board/board.hpp"
#include "rules/seat/packed/encoder.hpp"
#include "vedette/v1/board.pb.h"

namespace vedette {

/// A `v1::Place` in eight bytes. Unlike a `Spot`, it means something without its board.
class Place {
 public:
  Place() = default;
  /// Unset if the message could be on no board.
  Place(const v1::Place& message);
  /// The spot must be on the board.
  Place(const Board& board, Spot spot) {
    if (board.is_table()) {
      first_ = static_cast<std::int32_t>(spot.point().x);
      second_ = static_cast<std::int32_t>(spot.point().y);
      return;
    }
    const HexGrid& grid = board.grid();
    first_ = grid.code_digits() == 2 ? short_code : long_code;
    second_ = grid.column_of(spot.hex()) << row_bits | grid.row_of(spot.hex());
  }

  bool is_set() const { return first_ != unset; }
  bool has_point() const { return first_ < unset; }
  Point point() const { return {first_, second_}; }
  /// Nothing unless it is on this board.
  std::optional<Spot> spot_on(const Board& board) const {
    if (board.is_table())
      return has_point() && board.table().contains(point()) ? std::optional<Spot>(point())
                                                            : std::nullopt;
    const HexGrid& grid = board.grid();
    const bool is_on_it = first_ == (grid.code_digits() == 2 ? short_code : long_code) &&
                          column() >= 1 && column() <= grid.columns && row() >= 1 &&
                          row() <= grid.rows;
    return is_on_it ? std::optional<Spot>(grid.at(column(), row())) : std::nullopt;
  }
  /// Differs for each hex of a map.
  std::uint32_t number() const { return static_cast<std::uint32_t>(second_); }

  v1::Place message() const;
  /// Writes nothing if it is unset.
  void encode(Encoder& out, int field) const;

  friend bool operator==(Place, Place) = default;

 private:
  // Values of `first_` that no coordinate has.
  static constexpr std::int32_t unset = 1 << 30;
  static constexpr std::int32_t short_code = unset + 1;
  static constexpr std::int32_t long_code = unset + 2;
  static constexpr int row_bits = 10;

  int column() const { return second_ >> row_bits; }
  int row() const { return second_ & ((1 << row_bits) - 1); }
  std::string code() const;

  /// A point's coordinates, or else the kind of code, and the column and row.
  std::int32_t first_ = unset;
  std::int32_t second_ = 0;
};

}  // namespace vedette
