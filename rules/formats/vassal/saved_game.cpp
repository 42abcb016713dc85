#include "rules/formats/vassal/saved_game.hpp"

#include <charconv>
#include <ranges>

#include <fmt/core.h>

#include "rules/formats/vassal/limits.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette::vassal {
namespace {

constexpr std::string_view scrambled_mark = "!VCSK";
constexpr std::string_view picker_word = "BoardPicker";

/// After the mark come pairs of hex digits: a key, and then each byte XOR that key.
void unscramble(std::string& text) {
  const std::string_view digits = trimmed(std::string_view(text).substr(scrambled_mark.size()));
  unsigned key = 0;
  std::size_t size = 0;
  for (std::size_t at = 0; at < digits.size(); at += 2) {
    const std::string_view pair = digits.substr(at, 2);
    unsigned byte = 0;
    if (std::from_chars(pair.begin(), pair.end(), byte, 16).ptr != pair.begin() + 2)
      throw Refusal("its saved game is damaged: it has something other than pairs of hex digits");
    if (at == 0) key = byte;
    if (at > 0) text[size++] = static_cast<char>(byte ^ key);
  }
  text.resize(size);
}

class SavedGameReader {
 public:
  explicit SavedGameReader(PieceReader& reader) : reader_(reader) {}

  void read_command(std::string_view command) {
    if (command.starts_with("+/")) {
      read_addition(Fields(command, '/'));
      return;
    }
    const std::string_view first = command.substr(0, command.find('\t'));
    if (first.ends_with(picker_word)) {
      game_.layouts[std::string(first.substr(0, first.size() - picker_word.size()))] =
          board_choices_in(command);
    }
  }

  SavedGame finished() && {
    for (const Member& member : members_) {
      const auto found = loose_.find(member.id);
      if (found == loose_.end()) continue;
      Piece& piece = found->second;
      piece.map = member.map;
      piece.at = member.at;
      game_.pieces.push_back({std::move(piece), member.is_in_a_deck});
      loose_.erase(found);
    }
    for (const std::string& id : ids_) {
      if (auto node = loose_.extract(id)) game_.pieces.push_back({std::move(node.mapped())});
    }
    return std::move(game_);
  }

 private:
  struct Member {
    std::string id;
    std::string map;
    Pixel at;
    bool is_in_a_deck = false;
  };

  void read_addition(const Fields& parts) {
    const bool is_a_deck = parts[2].starts_with("deck;");
    if (parts[2] != "stack" && !is_a_deck) {
      // Ids are all "null" in a game that was put together by hand.
      ids_.push_back(loose_.contains(parts[1]) ? fmt::format("\n{}", ids_.size()) : parts[1]);
      loose_[ids_.back()] = reader_.read(parts[2], parts[3]);
      return;
    }
    const Fields state(parts[3], ';');
    const Pixel at{number_in(state[1]).value_or(0), number_in(state[2]).value_or(0)};
    const std::string map = state[0] == "null" ? "" : state[0].substr(0, 256);
    for (const std::string& field : state.all() | std::views::drop(3)) {
      // A deck lists its cards in one field.
      const Fields ids(field, ',');
      for (const std::string& id : ids.all()) {
        if (id.empty() || id.starts_with("@@")) continue;
        if (members_.size() > 4 * most_pieces)
          throw Refusal(fmt::format("it has over the limit of {} pieces", most_pieces));
        members_.push_back({id, map, at, is_a_deck});
      }
    }
  }

  PieceReader& reader_;
  SavedGame game_;
  std::vector<std::string> ids_;
  std::map<std::string, Piece> loose_;
  std::vector<Member> members_;
};

}  // namespace

std::vector<BoardChoice> board_choices_in(std::string_view command) {
  const Fields fields(command, '\t');
  std::vector<BoardChoice> choices;
  for (std::size_t at = 1; at + 2 < fields.all().size(); at += 3) {
    if (choices.size() == most_boards_in_a_layout)
      throw Refusal(fmt::format("a map has over the limit of {} boards", most_boards_in_a_layout));
    const Fields name(fields[at], '/');
    const bool is_reversed = name.all().size() > 1 && name.all().back() == "rev";
    choices.push_back({name[0], is_reversed, whole_in(fields[at + 1]), whole_in(fields[at + 2])});
  }
  return choices;
}

SavedGame read_saved_game(std::string text, PieceReader& reader) {
  if (text.starts_with(scrambled_mark)) unscramble(text);
  if (text.starts_with("!VCS") || text.starts_with("!VOBS"))
    throw Refusal("its saved game is scrambled in a way that is not known here");
  SavedGameReader game(reader);
  // Commands nest, but every escape character parts two of them at some depth.
  for (const auto part : std::views::split(text, '\x1b')) {
    const std::string_view command(part.begin(), part.end());
    const bool is_last = part.end() == text.end();
    game.read_command(
        unquoted(is_last ? command : command.substr(0, command.find_last_not_of('\\') + 1)));
  }
  return std::move(game).finished();
}

}  // namespace vedette::vassal
