#include "rules/formats/scenario/faces_reader.hpp"

#include <fmt/core.h>

#include "rules/formats/common_keys.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

/// By face. One that is missing has no value.
std::vector<TomlValue> values_by_face(const TomlValue& front, const TomlValue& back) {
  std::vector<TomlValue> values = front.list();
  if (back && values.size() > 1) {
    back.fault(fmt::format("{} already lists a back; remove this line", quote(front.key())));
  } else if (back) {
    values.resize(1, front);
    values.push_back(back);
  }
  if (values.size() > most_faces_of_a_counter) {
    front.fault(fmt::format("a counter has at most {} faces", most_faces_of_a_counter));
    values.resize(most_faces_of_a_counter, front);
  }
  return values;
}

/// Such as 6/4/08, 2008-06-04 or 6-Apr, which a spreadsheet makes of 6-4-8 and 6-4.
bool is_a_date(const std::string& factors) {
  constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                    "jul", "aug", "sep", "oct", "nov", "dec"};
  const std::vector<std::string> parts = parts_of(lower_case(factors), "-/. ");
  const auto is_telling = [&](const std::string& part) {
    return std::ranges::count(months, part) > 0 ||
           (parts.size() == 3 && whole_number_in(part, 1900, 2099));
  };
  const bool has_a_short_year = parts.size() == 3 && parts[2].size() == 2 &&
                                parts[2].starts_with('0') && std::ranges::all_of(parts, is_digits);
  if (has_a_short_year) return true;
  return parts.size() >= 2 && std::ranges::any_of(parts, is_digits) &&
         std::ranges::any_of(parts, is_telling);
}

std::string read_factors(const TomlValue& value) {
  std::string factors(
      trimmed(value.is_number() ? value.as_shown() : value.text(longest_factors).value_or("")));
  if (printable(factors) != factors) {
    value.fault("factors are one line of text, as in \"6-4-8\"");
  } else if (is_a_date(factors)) {
    value.fault(
        fmt::format("{} is a date, as a spreadsheet makes of factors such as 6-4-8; set "
                    "the column to text, and type them again",
                    quote(factors)));
  }
  return factors;
}

}  // namespace

void read_faces(const TomlValue& unit, PictureFiles& pictures, UnitCard& card) {
  for (const TomlValue& value : values_by_face(unit["factors"], unit["back_factors"])) {
    Face& face = card.faces.emplace_back(face_with(read_factors(value)));
    if (unit["strength"] || unit["dummy"].boolean() == true) face.strength.reset();
    if (unit["movement"]) face.movement.reset();
  }
  const std::vector<TomlValue> paths = values_by_face(unit["picture"], unit["back_picture"]);
  card.faces.resize(std::max(card.faces.size(), paths.size()));
  for (std::size_t index = 0; index < paths.size(); ++index) {
    if (const PictureFile* file = pictures.open(paths[index], PictureUse::face))
      card.faces[index].picture = file->id;
  }
  const std::uint32_t face = read_count(unit["face"], 1, most_faces_of_a_counter).value_or(1);
  if (face > std::max<std::size_t>(card.faces.size(), 1)) {
    unit["face"].fault(
        fmt::format("the counter has no face {}; give it back_factors or a "
                    "back_picture, or remove this line",
                    face));
  } else {
    card.face = face - 1;
  }
}

}  // namespace vedette
