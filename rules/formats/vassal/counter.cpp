#include "rules/formats/vassal/counter.hpp"

#include <algorithm>

#include "rules/formats/vassal/words.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette::vassal {
namespace {

/// How many numbers there are in text such as "6-4-8", or 0 for other text, a date included.
std::size_t count_of_factors(std::string_view text) {
  constexpr std::size_t longest = 11;
  if (text.size() > longest) return 0;
  const Fields parts(text, '-');
  const auto is_a_factor = [](const std::string& part) {
    return is_digits(part) && part.size() <= 2 && (part.size() == 1 || part[0] != '0');
  };
  return std::ranges::all_of(parts.all(), is_a_factor) ? parts.all().size() : 0;
}

}  // namespace

std::string Counter::name() const {
  std::string name = tidy_name(piece->name);
  if (name.empty() && slot != nullptr) name = tidy_name(slot->piece.name);
  if (name.empty()) name = tidy_name(piece->image.substr(0, piece->image.rfind('.')));
  return name.empty() ? "Counter" : name;
}

std::string Counter::group() const {
  if (slot != nullptr && slot->is_in_a_palette && !slot->folders.empty())
    return tidy_name(slot->folders.back());
  return found_in.empty() ? "Others" : tidy_name(found_in);
}

std::string Counter::type() const {
  const Words words = words_in(name());
  if (has_any(words, {"hq", "headquarters", "leader"})) return "hq";
  if (has_any(words, {"artillery", "arty", "battery"})) return "artillery";
  if (has_any(words, {"armor", "armour", "armored", "armoured", "tank", "panzer"})) return "armor";
  if (has_any(words, {"cavalry", "cav"})) return "cavalry";
  return has_any(words, {"engineer", "engineers"}) ? "engineer" : "";
}

std::string labelled_factors(const Piece& piece) {
  for (const std::string& label : piece.labels) {
    if (count_of_factors(trimmed(label)) >= 2) return std::string(trimmed(label));
  }
  return "";
}

std::string Counter::factors() const {
  if (std::string labelled = labelled_factors(*piece); !labelled.empty()) return labelled;
  for (const auto& [key, value] : piece->properties) {
    const bool is_apt = has_any(words_in(key), {"factors", "stats", "values", "rating", "ratings"});
    if (count_of_factors(value) >= (is_apt ? 2U : 3U)) return value;
  }
  return factors_in_its_name();
}

std::string Counter::factors_in_its_name() const {
  // Two numbers in a name are as likely to be a battalion and its regiment.
  for (const std::string& word : parts_of(name(), " _()")) {
    if (count_of_factors(word) == 3) return word;
  }
  return "";
}

}  // namespace vedette::vassal
