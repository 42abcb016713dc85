#include "rules/formats/vassal/owners.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "rules/formats/vassal/ranking.hpp"
#include "rules/formats/vassal/side_names.hpp"
#include "rules/formats/vassal/strays.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

constexpr std::size_t most_armies = 16;

enum class Telling : std::uint8_t { of_side, of_nation, of_enemy, of_nothing };

Telling what_it_tells(const std::string& key) {
  const Words words = words_in(key);
  if (has_any(words, {"other", "enemy", "opponent", "opposing", "foe", "old", "orig", "target"}))
    return Telling::of_enemy;
  if (words.size() > 2) return Telling::of_nothing;
  if (has_any(words, {"side", "owner", "player", "team", "faction"})) return Telling::of_side;
  return has_any(words, {"nation", "nationality", "country", "army", "power"})
             ? Telling::of_nation
             : Telling::of_nothing;
}

std::string property_that(const Piece& piece, Telling tells) {
  for (const auto& [key, value] : piece.properties) {
    if (!value.empty() && what_it_tells(key) == tells) return value;
  }
  return "";
}

struct Clue {
  std::string text;
  std::string reason;
  bool is_weak = false;
};

/// The most telling first.
std::vector<Clue> clues_for(const Counter& counter) {
  constexpr std::size_t longest_value = 24;
  const Piece& piece = *counter.piece;
  std::vector<Clue> clues;
  const auto add_properties = [&](Telling tells) {
    for (const auto& [key, value] : piece.properties) {
      if (value.size() > longest_value || number_in(value) || what_it_tells(key) != tells) continue;
      clues.push_back({value, fmt::format("its property {} is {}", quote(key), quote(value))});
    }
  };
  const auto armies_among = [](std::vector<std::string> players) {
    std::erase_if(players, std::not_fn(is_an_army));
    return fmt::to_string(fmt::join(players, ", "));
  };
  add_properties(Telling::of_side);
  clues.push_back({armies_among(piece.owners), "only that side may touch it"});
  add_properties(Telling::of_nation);
  if (counter.map != nullptr)
    clues.push_back({armies_among(counter.map->owners), "it is on that side's own map"});
  if (counter.slot != nullptr) {
    for (const std::string& folder : counter.slot->folders | std::views::reverse)
      clues.push_back({folder, "it is filed under " + quote(folder)});
    for (const std::string& prototype : counter.slot->piece.prototypes)
      clues.push_back({prototype, "it is built on " + quote(prototype)});
  }
  add_properties(Telling::of_nothing);
  clues.push_back({counter.name(), "its name says so", true});
  clues.push_back({piece.image, "its picture's name says so", true});
  clues.push_back({counter.found_in, "it starts in " + quote(counter.found_in), true});
  return clues;
}

void give_to(Counter& counter, std::size_t side, std::string reason, bool is_doubtful) {
  counter.side = side;
  counter.reason = std::move(reason);
  counter.is_doubtful = is_doubtful;
}

void follow_clues(Counter& counter, const SideNames& sides) {
  for (Clue& clue : clues_for(counter)) {
    const auto side = sides.named_in(clue.text);
    if (!side) continue;
    give_to(counter, *side, std::move(clue.reason), clue.is_weak);
    return;
  }
  if (const auto side = sides.abbreviated_in(counter.piece->image))
    give_to(counter, *side, "its picture's name starts like the side's", true);
}

/// What counters of one nation have in common. Empty if there is nothing to go by.
std::string family_of(const Counter& counter) {
  for (const Telling tells : {Telling::of_side, Telling::of_nation}) {
    const std::string value = property_that(*counter.piece, tells);
    if (!value.empty()) return tidy_name(value);
  }
  if (counter.slot != nullptr && counter.slot->is_in_a_palette) return counter.group();
  const Words words = words_in(counter.piece->image);
  return words.empty() ? "" : tidy_name(words[0]);
}

/// The largest first. Those in the set-up count for more than any number in the palette.
std::vector<Family> families_among(const std::vector<Counter*>& counters) {
  std::map<std::string, std::vector<Counter*>> by_name;
  for (Counter* const& counter : counters) by_name[family_of(*counter)].push_back(counter);
  std::vector<Family> families;
  families.reserve(by_name.size());
  for (auto& [name, members] : by_name) families.push_back({name, std::move(members)});
  rank_by(families, [](const Family& family) {
    return std::pair(!family.members[0]->is_from_the_palette, family.members.size());
  });
  return families;
}

std::vector<std::string> armies_for(const std::vector<std::string>& players,
                                    const std::vector<Family>& families, Findings& findings) {
  std::vector<std::string> names;
  const auto add = [&](const std::string& name) {
    if (is_an_army(name) && names.size() < most_armies && std::ranges::count(names, name) == 0)
      names.push_back(name);
  };
  for (const std::string& player : players) add(tidy_name(player));
  if (names.size() >= 2) return names;
  for (const auto& [name, members] : families) {
    const bool is_declared = !property_that(*members[0]->piece, Telling::of_side).empty();
    if ((is_declared || names.size() < 2) && families.size() + names.size() > 1 &&
        !SideNames(names).named_in(name))
      add(name);
  }
  for (const char* name : {"Blue", "Red"}) {
    if (names.size() < 2) add(name);
  }
  findings.guesses.push_back(fmt::format("The module does not name two sides, so they are {}.",
                                         fmt::join(names, " and ")));
  return names;
}

/// A seat with nothing to command would hold up every turn.
void drop_empty_sides(std::vector<std::string>& names, const std::vector<Counter*>& counters,
                      Findings& findings) {
  std::map<std::size_t, std::size_t> kept;
  for (const Counter* counter : counters) {
    if (counter->side && !counter->is_from_the_palette) kept[*counter->side];
  }
  if (kept.size() < 2) return;
  std::vector<std::string> left;
  Counts dropped;
  for (std::size_t side = 0; side < names.size(); ++side) {
    if (kept.contains(side)) kept[side] = left.size();
    if (kept.contains(side)) left.push_back(names[side]);
    if (!kept.contains(side)) dropped[names[side]] = 1;
  }
  for (Counter* counter : counters) {
    if (!counter->side) continue;
    const auto found = kept.find(*counter->side);
    counter->side = found == kept.end() ? std::nullopt : std::optional(found->second);
    if (counter->side) continue;
    counter->exclusion = Exclusion::not_in_setup;
    counter->reason = "its side is not in this set-up";
  }
  findings.omit("Sides that have no counters in this set-up", dropped);
  names = std::move(left);
}

}  // namespace

std::vector<std::string> guess_owners(const std::vector<std::string>& players,
                                      std::vector<Counter>& counters, Images& images,
                                      Findings& findings) {
  std::vector<Counter*> units;
  for (Counter& counter : counters) {
    if (counter.exclusion == Exclusion::none) units.push_back(&counter);
  }
  const std::vector<Family> families = families_among(units);
  std::vector<std::string> names = armies_for(players, families, findings);
  const SideNames sides(names);
  for (Counter* counter : units) follow_clues(*counter, sides);
  settle_strays(families, names.size(), images);
  drop_empty_sides(names, units, findings);
  return names;
}

}  // namespace vedette::vassal
