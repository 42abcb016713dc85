#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "rules/scenario/scenario.hpp"

namespace vedette::test {

inline constexpr SeatIndex blue = 0;
inline constexpr SeatIndex red = 1;
inline constexpr SeatIndex referee = 2;

/// Writes a small scenario: blue against red, on a clear map of 12 by 12. Hexes in one column are
/// in a straight line, so most tests stand on column 05.
///
/// Here and in orders, a place is one word: a hex, or a point such as "1.5,2".
class Sketch {
 public:
  /// A bare table for `miniatures`.
  static Sketch on_a_table(int width = 48, int depth = 48);

  /// The base rule set, then any add-ons, separated by spaces.
  Sketch& rules(const std::string& names);
  /// A rule file that extends `base` with these lines, packed into the scenario.
  Sketch& house_rules(const std::string& base, const std::string& lines);
  /// A line of `[map]`.
  Sketch& map(const std::string& line);
  /// `keys` are as for a unit.
  Sketch& area(const std::string& terrain, const std::string& corners, std::string keys = "");
  /// A top-level line of TOML.
  Sketch& setting(const std::string& line);
  /// Whole tables of TOML.
  Sketch& tables(const std::string& text);
  Sketch& size(const HexGrid& grid);
  Sketch& size(int columns, int rows) { return size({columns, rows}); }
  /// `hexes` are separated by spaces.
  Sketch& terrain(const std::string& name, const std::string& hexes);
  /// Blue's side traits, separated by spaces.
  Sketch& blue_traits(const std::string& traits);
  Sketch& blue_aircraft() { return blue_traits("air-observation"); }

  /// `keys` are more of the unit's TOML, separated by semicolons. Its name is its id in capitals.
  Sketch& blue(const std::string& id, const std::string& at, const std::string& keys = "");
  Sketch& red(const std::string& id, const std::string& at, const std::string& keys = "");
  Sketch& unit(const std::string& side, const std::string& id, const std::string& at,
               std::string keys);

  /// Gives each unit so far the lines of TOML that `keys` returns for it.
  Sketch& add_to_each_unit(const std::function<std::string()>& keys);

  std::string toml() const;
  std::shared_ptr<const Scenario> read() const;

 private:
  std::string rules_ = "'operational-hex'";
  std::string settings_;
  std::string size_ = "columns = 12\nrows = 12\n";
  std::map<std::string, std::string> terrain_;
  std::string blue_traits_;
  std::string tables_;
};

std::vector<std::string> words_in(const std::string& text);

/// As much of a PNG as a scenario's reader looks at.
std::string png_of(std::uint32_t width, std::uint32_t height);

}  // namespace vedette::test
