#include "rules/board/hex/numbering.hpp"

#include <algorithm>
#include <optional>

#include "rules/text/plain_text.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_label = 64;
constexpr std::size_t most_lost_zeros = 7;

std::string_view without_zeros(std::string_view name) {
  while (name.size() > 1 && name.front() == '0') name.remove_prefix(1);
  return name;
}

std::unordered_map<std::string, int> indexes_by_name(const NumberedAxis& axis) {
  std::unordered_map<std::string, int> indexes;
  for (const std::string& name : axis.names)
    indexes.emplace(lower_case(without_zeros(name)), static_cast<int>(indexes.size()));
  return indexes;
}

bool names_every_hex(const NumberedAxis& axis, int along, int across) {
  if (axis.step == 0 || (!axis.shifts.empty() && std::ssize(axis.shifts) != across)) return false;
  for (int other = 0; other < across; ++other) {
    for (const int end : {0, along - 1}) {
      const auto index =
          std::int64_t{axis.first} + std::int64_t{axis.step} * end + axis.shift_at(other);
      if (index < 0 || index >= std::ssize(axis.names)) return false;
    }
  }
  return true;
}

std::optional<int> position_of(const NumberedAxis& axis, int index, int across, int count) {
  const int offset = index - axis.index_at(0, across);
  const int along = offset / axis.step;
  const bool is_on_it = offset % axis.step == 0 && along >= 0 && along < count;
  return is_on_it ? std::optional(along) : std::nullopt;
}

/// The axis that has no shifts is solved first, since the other's depend on it.
std::optional<ColumnAndRow> hex_named(const NumberedSheet& sheet, int column_index, int row_index) {
  std::optional<int> column;
  std::optional<int> row;
  if (sheet.column_names.shifts.empty()) {
    column = position_of(sheet.column_names, column_index, 0, sheet.columns);
    if (column) row = position_of(sheet.row_names, row_index, *column, sheet.rows);
  } else {
    row = position_of(sheet.row_names, row_index, 0, sheet.rows);
    if (row) column = position_of(sheet.column_names, column_index, *row, sheet.columns);
  }
  if (!column || !row) return std::nullopt;
  return ColumnAndRow{sheet.first.column + *column, sheet.first.row + *row};
}

}  // namespace

bool NumberedSheet::is_sound() const {
  const auto has_once = [&](std::string_view field) {
    return pattern.find(field) != std::string::npos && pattern.find(field) == pattern.rfind(field);
  };
  return has_once(column_field) && has_once(row_field) &&
         (column_names.shifts.empty() || row_names.shifts.empty()) &&
         names_every_hex(column_names, columns, rows) && names_every_hex(row_names, rows, columns);
}

Numbering::Numbering(std::vector<NumberedSheet> sheets) : sheets_(std::move(sheets)) {
  for (const NumberedSheet& sheet : sheets_) {
    const std::size_t column = sheet.pattern.find(NumberedSheet::column_field);
    const std::size_t row = sheet.pattern.find(NumberedSheet::row_field);
    const std::size_t column_end = column + NumberedSheet::column_field.size();
    const std::size_t row_end = row + NumberedSheet::row_field.size();
    const std::size_t first_end = std::min(column_end, row_end);
    forms_.push_back({sheet.pattern.substr(0, std::min(column, row)),
                      sheet.pattern.substr(first_end, std::max(column, row) - first_end),
                      sheet.pattern.substr(std::max(column_end, row_end)), row < column,
                      indexes_by_name(sheet.column_names), indexes_by_name(sheet.row_names)});
  }
}

std::string Numbering::label(ColumnAndRow hex) const {
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const NumberedSheet& sheet = sheets_[index];
    if (!sheet.contains(hex)) continue;
    const int x = hex.column - sheet.first.column;
    const int y = hex.row - sheet.first.row;
    const std::string& column =
        sheet.column_names.names[static_cast<std::size_t>(sheet.column_names.index_at(x, y))];
    const std::string& row =
        sheet.row_names.names[static_cast<std::size_t>(sheet.row_names.index_at(y, x))];
    const Form& form = forms_[index];
    return form.before + (form.is_row_first ? row : column) + form.between +
           (form.is_row_first ? column : row) + form.after;
  }
  return "";
}

std::vector<ColumnAndRow> Numbering::hexes_labelled(std::string_view label) const {
  return find(label, true);
}

std::vector<ColumnAndRow> Numbering::hexes_resembling(std::string_view label) const {
  if (!is_digits(label)) return find(label, false);
  // A number loses the zeros at its front, and none in its middle.
  std::vector<ColumnAndRow> found;
  for (std::size_t zeros = 0; zeros <= most_lost_zeros; ++zeros) {
    const std::string padded = std::string(zeros, '0') += without_zeros(label);
    std::ranges::copy(find(padded, true), std::back_inserter(found));
  }
  return found;
}

std::vector<ColumnAndRow> Numbering::hexes_in(std::string_view column, std::string_view row) const {
  std::vector<ColumnAndRow> found;
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const Form& form = forms_[index];
    const auto across = form.columns.find(lower_case(without_zeros(column)));
    const auto down = form.rows.find(lower_case(without_zeros(row)));
    if (across == form.columns.end() || down == form.rows.end()) continue;
    if (const auto hex = hex_named(sheets_[index], across->second, down->second))
      found.push_back(*hex);
  }
  return found;
}

std::vector<ColumnAndRow> Numbering::find(std::string_view label, bool minds_zeros) const {
  std::vector<ColumnAndRow> found;
  if (label.size() > longest_label) return found;
  const std::string wanted = lower_case(label);
  for (std::size_t index = 0; index < sheets_.size(); ++index) {
    const Form& form = forms_[index];
    std::string_view names = wanted;
    if (!names.starts_with(lower_case(form.before))) continue;
    names.remove_prefix(form.before.size());
    if (!names.ends_with(lower_case(form.after))) continue;
    names.remove_suffix(form.after.size());
    const std::string between = lower_case(form.between);
    for (std::size_t cut = names.find(between, 1); cut < names.size();
         cut = names.find(between, cut + 1)) {
      const std::string first(without_zeros(names.substr(0, cut)));
      const std::string second(without_zeros(names.substr(cut + between.size())));
      const auto column = form.columns.find(form.is_row_first ? second : first);
      const auto row = form.rows.find(form.is_row_first ? first : second);
      if (column == form.columns.end() || row == form.rows.end()) continue;
      const auto hex = hex_named(sheets_[index], column->second, row->second);
      if (hex && (!minds_zeros || lower_case(this->label(*hex)) == wanted)) found.push_back(*hex);
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace vedette
