#include "rules/formats/vassal/setups.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/vassal/limits.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette::vassal {
namespace {

Counts each_once(const std::vector<std::string>& names) {
  Counts counts;
  for (const std::string& name : names) counts[name] = 1;
  return counts;
}

/// With a number after any name that came before.
void make_distinct(std::vector<std::string>& names) {
  Counts seen;
  for (std::string& name : names) {
    if (const std::size_t count = ++seen[name]; count > 1) name += fmt::format(" ({})", count);
  }
}

std::size_t index_named(const std::vector<std::string>& names, const std::string& wanted,
                        std::string_view kind) {
  const std::string lower = lower_case(tidy_name(wanted, 512));
  auto found = std::ranges::find(names, wanted);
  if (found == names.end()) found = std::ranges::find(names, lower, lower_case);
  const auto has_it = [&](const std::string& name) {
    return lower_case(name).find(lower) != std::string::npos;
  };
  std::vector<std::string> likely;
  std::ranges::copy_if(names, std::back_inserter(likely), has_it);
  if (found == names.end() && likely.size() == 1) found = std::ranges::find(names, likely[0]);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (!likely.empty()) {
    throw Refusal(fmt::format("{} could be any {} of {}; name one", quote(wanted), kind,
                              list_of(each_once(likely))));
  }
  throw Refusal(fmt::format("it has no {} {}; it has {}", kind, quote(wanted),
                            names.empty() ? "none at all" : list_of(each_once(names))));
}

std::vector<std::string> names_of(const std::vector<Setup>& setups) {
  Counts uses;
  for (const Setup& setup : setups) ++uses[setup.name];
  std::vector<std::string> names;
  for (const Setup& setup : setups) {
    const bool needs_its_menu = uses[setup.name] > 1 && !setup.menu.empty();
    const std::string name =
        tidy_name(needs_its_menu ? setup.menu + ": " + setup.name : setup.name);
    names.push_back(name.empty() ? "Unnamed" : name);
  }
  make_distinct(names);
  return names;
}

SavedGame saved_game_in(const ZipArchive& archive, const std::string& entry, PieceReader& reader) {
  std::string bytes = archive.read(entry, largest_saved_game_bytes);
  // The oldest saved games are not zipped.
  if (bytes.starts_with("!VCS") || bytes.starts_with("begin_save"))
    return read_saved_game(std::move(bytes), reader);
  try {
    const ZipArchive inner(entry, bytes, {most_entries, most_unpacked_bytes});
    if (!inner.entries().contains("savedGame")) inner.refuse("there is no saved game in it");
    return read_saved_game(inner.read("savedGame", largest_saved_game_bytes), reader);
  } catch (const InputError& error) {
    const std::string_view text = error.what();
    throw Refusal(fmt::format("in the set-up {}, {}", quote(entry),
                              text.substr(printable(entry).size() + std::size(":1:1:"))));
  }
}

std::vector<BoardChoice> choices_for(const ModuleMap& map, const std::optional<SavedGame>& game) {
  const auto has_a_known_board = [&](const std::vector<BoardChoice>& choices) {
    return std::ranges::find_first_of(choices, map.boards, {}, &BoardChoice::board,
                                      &ModuleBoard::name) != choices.end();
  };
  if (game && game->layouts.contains(map.name) && has_a_known_board(game->layouts.at(map.name)))
    return game->layouts.at(map.name);
  if (has_a_known_board(map.usual_layout)) return map.usual_layout;
  return {{map.boards.at(0).name}};
}

/// For each map: how many pieces are on it, and how far they reach.
std::map<std::string, std::pair<std::size_t, Pixel>> crowds_in(
    const Module& module, const std::optional<SavedGame>& game) {
  std::map<std::string, std::pair<std::size_t, Pixel>> crowds;
  const auto add = [&](const std::string& map, Pixel at) {
    auto& [count, farthest] = crowds[map];
    ++count;
    farthest = {std::max(farthest.x, at.x), std::max(farthest.y, at.y)};
  };
  if (game) {
    for (const SavedPiece& saved : game->pieces) add(saved.piece.map, saved.piece.at);
    return crowds;
  }
  for (const ModuleMap& map : module.maps) {
    for (const Pile& pile : map.piles) add(map.name, pile.at);
  }
  return crowds;
}

/// The higher, the likelier that the game is played there, and that it is not a chart or a box.
auto rank_of(const Layout& layout, std::size_t pieces) {
  constexpr double fewest_hexes = 30;
  const double hexes = layout.largest_hex_grid().second;
  const bool has_hexes = hexes >= fewest_hexes;
  const bool is_main = has_any(words_in(layout.map().name), {"main"});
  const bool has_a_picture = !layout.boards()[0].board->image.empty();
  const Pixel size = box_around(layout.boards()).size();
  return std::tuple(!layout.map().is_private, has_hexes, has_hexes && pieces > 0, is_main,
                    has_a_picture, has_hexes ? hexes : size.x * size.y);
}

}  // namespace

std::optional<SavedGame> open_setup(const Module& module, const ZipArchive& archive,
                                    const std::string& root, const std::string& wanted,
                                    PieceReader& reader, Choice& choice, Findings& findings) {
  std::vector<Setup> setups;
  std::vector<Setup> lacking;
  for (const Setup& setup : module.setups) {
    const bool is_there = setup.file.empty() || archive.entries().contains(root + setup.file);
    (is_there ? setups : lacking).push_back(setup);
  }
  const auto has_stacks = [](const ModuleMap& map) {
    return std::ranges::any_of(map.piles, [](const Pile& pile) { return !pile.is_a_deck; });
  };
  if (!setups.empty() && std::ranges::count(setups, "", &Setup::file) == 0 &&
      std::ranges::any_of(module.maps, has_stacks))
    setups.push_back({"New game", "", ""});
  const Counts lacks = each_once(names_of(lacking));
  if (lacks.contains(wanted))
    throw Refusal(fmt::format("it lacks the saved game of its set-up {}", quote(wanted)));
  findings.omit("Set-ups whose saved games the module does not hold", lacks);
  choice.names = names_of(setups);
  if (setups.empty() && wanted.empty()) return std::nullopt;
  const auto aptness = [](const Setup& setup) {
    return std::pair(!has_any(words_in(setup.name), {"tutorial", "example", "demo"}),
                     !setup.file.empty());
  };
  auto index =
      static_cast<std::size_t>(std::ranges::max_element(setups, {}, aptness) - setups.begin());
  if (!wanted.empty()) index = index_named(choice.names, wanted, "set-up");
  choice.chosen = choice.names[index];
  if (wanted.empty() && setups.size() > 1) {
    Counts others = each_once(choice.names);
    others.erase(choice.chosen);
    findings.guesses.push_back(fmt::format("The set-up is \"{}\". The module also has {}.",
                                           choice.chosen, list_of(others)));
  }
  if (setups[index].file.empty()) return std::nullopt;
  return saved_game_in(archive, root + setups[index].file, reader);
}

Layout choose_layout(const Module& module, const std::optional<SavedGame>& game,
                     const std::string& wanted, Images& images, Choice& choice,
                     Findings& findings) {
  auto crowds = crowds_in(module, game);
  std::vector<Layout> layouts;
  for (const ModuleMap& map : module.maps) {
    if (!map.boards.empty())
      layouts.emplace_back(map, choices_for(map, game), images, crowds[map.name].second);
  }
  if (layouts.empty()) throw Refusal("it has no map with a board; there is nothing to play on");
  // Each map as it is laid out, and then each board of a map that has several.
  std::vector<std::pair<const Layout*, const ModuleBoard*>> options;
  for (const Layout& layout : layouts) {
    const ModuleMap& map = layout.map();
    options.emplace_back(&layout, nullptr);
    choice.names.push_back(tidy_name(map.name.empty() ? "Map" : map.name));
    for (const ModuleBoard& board :
         std::span(map.boards).first(map.boards.size() > 1 ? map.boards.size() : 0)) {
      options.emplace_back(&layout, &board);
      choice.names.push_back(tidy_name(map.name + ": " + board.name));
    }
  }
  make_distinct(choice.names);
  const Layout& best = *std::ranges::max_element(layouts, {}, [&](const Layout& layout) {
    return rank_of(layout, crowds[layout.map().name].first);
  });
  const auto usual = std::ranges::find(options, &best, [](auto& option) { return option.first; });
  const std::size_t index = wanted.empty() ? static_cast<std::size_t>(usual - options.begin())
                                           : index_named(choice.names, wanted, "board");
  choice.chosen = choice.names[index];
  const auto [whole, board] = options[index];
  Layout layout = *whole;
  if (board != nullptr) layout.keep_only(board->name);
  if (layout.boards().empty())
    layout = Layout(whole->map(), {{board->name}}, images, crowds[whole->map().name].second);
  for (const PlacedBoard& each : layout.boards()) {
    if (!each.is_size_guessed) continue;
    findings.guesses.push_back(fmt::format(
        "The board \"{}\" has no picture that gives its size, so it is taken as {:.0f} by {:.0f} "
        "pixels. "
        "Check any hex numbers that count down, and the places of counters on further boards.",
        tidy_name(each.board->name), each.size.x, each.size.y));
  }
  Counts others;
  for (const Layout& each : layouts) {
    if (&each != whole) others[each.map().name] = 1;
  }
  findings.omit("Other maps and charts", others);
  return layout;
}

}  // namespace vedette::vassal
