#pragma once

// doctest, with readable failures for lists of strings.

#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>

namespace vedette::test {

using Lines = std::vector<std::string>;

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

}  // namespace vedette::test

template <>
struct doctest::StringMaker<vedette::test::Lines> {
  static String convert(const vedette::test::Lines& lines) {
    std::string text = "{";
    for (const std::string& line : lines) text += " \"" + line + '"';
    return (text + " }").c_str();
  }
};
