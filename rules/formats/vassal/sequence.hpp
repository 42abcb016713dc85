#pragma once

// VASSAL's lists: text cut at a delimiter, which a backslash before it makes literal.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::vassal {

/// A list that may lack its last items, as those of older modules do. Throws Refusal if it is long.
class Fields {
 public:
  Fields(std::string_view text, char delimiter);

  const std::vector<std::string>& all() const { return items_; }
  /// Empty if there is no such item.
  const std::string& operator[](std::size_t index) const;

 private:
  std::vector<std::string> items_;
  std::string nothing_;
};

/// The items of a list whose second item is again such a list, and so on.
std::vector<std::string> unnested(std::string_view text, char delimiter);

/// Without one pair of single quotes around it.
std::string_view unquoted(std::string_view item);

/// Nothing unless the whole text is a number of at most a million either way.
std::optional<double> number_in(std::string_view text);
int whole_in(std::string_view text, int otherwise = 0);

/// With `value` in place of each `$key$`.
std::string with_value(std::string text, std::string_view key, std::string_view value);

}  // namespace vedette::vassal
