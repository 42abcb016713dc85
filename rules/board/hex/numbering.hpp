#pragma once

// The labels that are printed on a map. `Sheet` and `Axis` in board.proto say how one is made.

#include <compare>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace vedette {

/// Counted from 1, at the map's top left.
struct ColumnAndRow {
  int column = 1;
  int row = 1;

  friend constexpr auto operator<=>(ColumnAndRow, ColumnAndRow) = default;
};

struct NumberedAxis {
  std::vector<std::string> names;
  int first = 0;
  int step = 1;
  /// By position on the other axis. Empty if they are all 0.
  std::vector<int> shifts;

  int shift_at(int across) const {
    return shifts.empty() ? 0 : shifts[static_cast<std::size_t>(across)];
  }
  /// Both positions count from 0 within the sheet.
  int index_at(int along, int across) const { return first + step * along + shift_at(across); }
};

struct NumberedSheet {
  static constexpr std::string_view column_field = "{column}";
  static constexpr std::string_view row_field = "{row}";

  /// It has each of the two fields once.
  std::string pattern;
  ColumnAndRow first;
  int columns = 1;
  int rows = 1;
  /// At most one of these has shifts.
  NumberedAxis column_names;
  NumberedAxis row_names;

  bool contains(ColumnAndRow hex) const {
    return hex.column >= first.column && hex.column < first.column + columns &&
           hex.row >= first.row && hex.row < first.row + rows;
  }
  /// Whether it is as described above, and every hex has a name on both axes.
  bool is_sound() const;
};

class Numbering {
 public:
  /// Each sheet must be sound.
  explicit Numbering(std::vector<NumberedSheet> sheets);

  const std::vector<NumberedSheet>& sheets() const { return sheets_; }
  /// Empty for a hex that is on no sheet.
  std::string label(ColumnAndRow hex) const;
  /// The hexes that have this label, in either letter case.
  std::vector<ColumnAndRow> hexes_labelled(std::string_view label) const;
  /// The hexes that a person or a spreadsheet could mean by it, with zeros lost or added.
  std::vector<ColumnAndRow> hexes_resembling(std::string_view label) const;
  /// The hexes, one to a sheet, whose column and row are so named, whatever their zeros.
  std::vector<ColumnAndRow> hexes_in(std::string_view column, std::string_view row) const;

 private:
  /// A sheet's pattern cut at its fields, and its names, ready to look up.
  struct Form {
    std::string before;
    std::string between;
    std::string after;
    bool is_row_first = false;
    /// By name in lower case, without leading zeros.
    std::unordered_map<std::string, int> columns;
    std::unordered_map<std::string, int> rows;
  };

  std::vector<ColumnAndRow> find(std::string_view label, bool minds_zeros) const;

  std::vector<NumberedSheet> sheets_;
  std::vector<Form> forms_;
};

}  // namespace vedette
