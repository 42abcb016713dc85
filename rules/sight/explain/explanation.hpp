#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>

#include "rules/board/board.hpp"
#include "rules/sight/perception.hpp"

namespace vedette {

/// Why one unit does or does not observe another. It words the records that play is judged by.
struct Explanation {
  struct Step {
    std::string rule;
    std::string text;
    /// The ids of those that it speaks of.
    std::vector<std::string> areas;
    /// The label of the hex where it says that a trace is blocked, or ends.
    std::string blocked_at;
  };

  Spot origin;
  Spot target;
  /// By this observer.
  bool observed = false;
  /// By the observer's side, through any of its units or its aircraft.
  bool examined = false;
  /// To this observer, whether or not that discloses it.
  Grade grade = Grade::none;
  Length distance = 0;
  /// Where it takes a die to spot the target: the least that this must show.
  int needs = 0;
  /// The labels of the hexes that each trace enters. Those off the map are left out.
  std::vector<std::vector<std::string>> traces;
  std::vector<Step> steps;

  template <class... Arguments>
  void say(std::string rule, fmt::format_string<Arguments...> text, Arguments&&... arguments) {
    steps.push_back(
        {std::move(rule), fmt::format(text, std::forward<Arguments>(arguments)...), {}, {}});
  }
  /// Adds a trace, and gives it in words: "0304 (woods), then 0305 (clear)".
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
