#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/formats/vassal/words.hpp"

namespace vedette::vassal {

/// Finds which side a piece of text speaks of.
class SideNames {
 public:
  explicit SideNames(const std::vector<std::string>& names);

  /// The one side that it names, in any form of the word, or else by one of that side's nations.
  std::optional<std::size_t> named_in(std::string_view text) const;
  /// The one side whose name its first word is short for, as in "ger_inf.png".
  std::optional<std::size_t> abbreviated_in(std::string_view text) const;

 private:
  struct Side {
    Words name;
    Words nations;
  };

  template <class Test>
  std::optional<std::size_t> only_side(const Test& fits) const;

  std::vector<Side> sides_;
};

/// False for such as "Solitaire" and "Referee".
bool is_an_army(std::string_view player);

}  // namespace vedette::vassal
