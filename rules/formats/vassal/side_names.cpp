#include "rules/formats/vassal/side_names.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace vedette::vassal {
namespace {

/// What a side may be called, and what its counters may then be filed under.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> nations_by_side{{
    {"axis",
     "german italian italy japanese japan hungarian romanian rumanian finnish finland bulgarian ss "
     "wehrmacht luftwaffe"},
    {"allies coalition entente",
     "british britain uk commonwealth american us usa french france soviet russian ussr canadian "
     "polish prussian austrian spanish portuguese dutch belgian australian greek hanoverian"},
    {"central", "german austrian austro ottoman turkish bulgarian"},
    {"soviet russian ussr", "soviet russian ussr"},
    {"german", "ss wehrmacht luftwaffe"},
    {"union federal usa us american", "union federal usa us american"},
    {"confederate csa rebel", "confederate confederacy csa rebel"},
    {"british britain uk commonwealth", "british britain uk commonwealth"},
    {"french france", "french france"},
    {"japanese japan", "japanese japan"},
}};

/// "German", "Germans" and "Germany" are alike, but not "Austrian" and "Australian".
bool are_alike(const std::string& one, const std::string& other) {
  constexpr std::size_t shortest_stem = 5;
  const auto stem = static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
  return one == other || one == other + 's' || one + 's' == other ||
         (stem >= shortest_stem && stem + 1 >= std::min(one.size(), other.size()) &&
          stem + 2 >= std::max(one.size(), other.size()));
}

bool shares_a_word(const Words& one, const Words& other) {
  return std::ranges::find_first_of(one, other, are_alike) != one.end();
}

}  // namespace

SideNames::SideNames(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    Side side{words_in(name), {}};
    Words telling = side.name;
    std::erase_if(telling, [](const std::string& word) {
      return has_any({word}, {"the", "player", "side", "army", "forces", "powers", "empire"});
    });
    // The "1" of "Side 1" would be found everywhere.
    if (!telling.empty() && telling[0].size() > 1) side.name = telling;
    for (const auto& [called, nations] : nations_by_side) {
      if (!shares_a_word(side.name, words_in(called))) continue;
      for (std::string& nation : words_in(nations)) side.nations.push_back(std::move(nation));
    }
    sides_.push_back(std::move(side));
  }
}

template <class Test>
std::optional<std::size_t> SideNames::only_side(const Test& fits) const {
  if (std::ranges::count_if(sides_, fits) != 1) return std::nullopt;
  return static_cast<std::size_t>(std::ranges::find_if(sides_, fits) - sides_.begin());
}

std::optional<std::size_t> SideNames::named_in(std::string_view text) const {
  const Words words = words_in(text);
  const auto is_it = [&](const Side& side) { return side.name == words; };
  const auto is_named = [&](const Side& side) {
    return !std::ranges::search(words, side.name, are_alike).empty();
  };
  if (words.empty()) return std::nullopt;
  if (std::ranges::any_of(sides_, is_it)) return only_side(is_it);
  if (std::ranges::any_of(sides_, is_named)) return only_side(is_named);
  // "Austrian" is more surely of the Central Powers than of the Allies, who have had most nations.
  std::size_t fewest = std::numeric_limits<std::size_t>::max();
  for (const Side& side : sides_) {
    if (shares_a_word(words, side.nations)) fewest = std::min(fewest, side.nations.size());
  }
  const auto is_its_nation = [&](const Side& side) {
    return side.nations.size() == fewest && shares_a_word(words, side.nations);
  };
  const auto nations = std::ranges::count_if(words, [&](const std::string& word) {
    return std::ranges::any_of(
        sides_, [&](const Side& side) { return shares_a_word({word}, side.nations); });
  });
  if (nations == 1) return only_side(is_its_nation);
  return only_side([&](const Side& side) { return shares_a_word(words, side.nations); });
}

std::optional<std::size_t> SideNames::abbreviated_in(std::string_view text) const {
  const Words words = words_in(text);
  if (words.empty() || words[0].size() < 2) return std::nullopt;
  const auto starts_so = [&](const std::string& word) { return word.starts_with(words[0]); };
  const auto is_short_for = [&](const Side& side) {
    return std::ranges::any_of(side.name, starts_so);
  };
  if (std::ranges::any_of(sides_, is_short_for)) return only_side(is_short_for);
  if (words[0].size() < 3) return std::nullopt;
  return only_side([&](const Side& side) { return std::ranges::any_of(side.nations, starts_so); });
}

bool is_an_army(std::string_view player) {
  const Words words = words_in(player);
  return !words.empty() && !has_any(words, {"solitaire", "solo", "referee", "moderator", "umpire",
                                            "observer", "spectator", "hotseat", "gm", "both"});
}

}  // namespace vedette::vassal
