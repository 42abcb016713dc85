#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>

#include "rules/board/board.hpp"
#include "rules/sight/perception.hpp"

namespace vedette {

/// Why one unit does or does not observe another, worded from the same records that play uses.
struct Explanation {
  struct Step {
    std::string rule;
    std::string text;
    /// The ids of the areas that the text mentions.
    std::vector<std::string> areas;
    /// The label of the hex where the trace is blocked or ends, if the text names one.
    std::string blocked_at;
  };

  Spot origin;
  Spot target;
  /// Whether this observer observes the target.
  bool observed = false;
  /// Whether the observer's side examines it, through any of its units or its aircraft.
  bool examined = false;
  /// The target's grade to this observer, whether or not it is disclosed.
  Grade grade = Grade::none;
  Length distance = 0;
  /// The minimum roll to spot the target, if a roll is needed.
  int needs = 0;
  /// The codes of the hexes that each trace enters. Those off the map are left out.
  std::vector<std::vector<std::string>> traces;
  std::vector<Step> steps;

  template <class... Arguments>
  void say(std::string rule, fmt::format_string<Arguments...> text, Arguments&&... arguments) {
    steps.push_back(
        {std::move(rule), fmt::format(text, std::forward<Arguments>(arguments)...), {}, {}});
  }
  /// Adds a trace, and returns it in words: "0304 (woods), then 0305 (clear)".
  std::string add_trace(const HexMap& map, const Vocabulary<Terrain>& terrain, Hex from,
                        const std::vector<Hex>& offsets);
};

/// "1 hex", "3 hexes".
std::string count_of_hexes(int count);
/// "0304 (woods, road)".
std::string describe_hex(const HexMap& map, const Vocabulary<Terrain>& terrain, Hex hex);

inline constexpr std::string_view why_two_traces =
    "The line runs along a hexside or through a corner, so it is traced a hair to each side, and "
    "the observer gets the better result.";

}  // namespace vedette
