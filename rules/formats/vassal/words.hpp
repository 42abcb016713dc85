#pragma once

// The text in a module, as words to guess from and as names to write.

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::vassal {

using Words = std::vector<std::string>;

/// In lower case. "GameTurn_2" has "game", "turn" and "2".
Words words_in(std::string_view text);
bool has_any(const Words& words, std::initializer_list<std::string_view> wanted);

/// On one line, in valid UTF-8, and short enough to be a name.
std::string tidy_name(std::string_view text, std::size_t most_bytes = 120);
/// For an id, such as "old-guard". Empty if the text has no letters or digits.
std::string slug_of(std::string_view text);

/// Names, and how many there are of each.
using Counts = std::map<std::string, std::size_t>;

/// `"Fort" (3), "Wire" and 5 more`, with the most common first.
std::string list_of(const Counts& counts);
std::size_t total_of(const Counts& counts);
/// "1 counter", or "2 counters".
std::string counted(std::size_t count, std::string_view noun);

/// Sentences for people to read.
struct Findings {
  std::vector<std::string> guesses;
  std::vector<std::string> omissions;

  /// Does nothing if there are none.
  void omit(std::string_view what, const Counts& counts);
};

}  // namespace vedette::vassal
