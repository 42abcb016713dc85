#include "rules/formats/workbook/formats.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"

namespace vedette {

pugi::xml_document xml_part(const ZipArchive& archive, const std::string& entry) {
  constexpr std::size_t largest_part_bytes = std::size_t{64} << 20U;
  pugi::xml_document document;
  if (!archive.entries().contains(entry)) return document;
  const std::string xml = archive.read(entry, largest_part_bytes);
  // A space between two runs of text is part of the cell.
  const auto parsed =
      document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata);
  if (!parsed)
    archive.refuse(
        fmt::format("its {} is damaged: {}; save it again", quote(entry), parsed.description()));
  return document;
}

std::string_view local_name(const char* name) {
  const std::string_view whole = name;
  return whole.substr(whole.find(':') + 1);
}

std::vector<pugi::xml_node> children_called(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (local_name(child.name()) == name) found.push_back(child);
  }
  return found;
}

pugi::xml_node child_called(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

pugi::xml_attribute attribute_called(pugi::xml_node node, std::string_view name) {
  return node.find_attribute(
      [&](pugi::xml_attribute each) { return local_name(each.name()) == name; });
}

SheetWriter::SheetWriter(const std::string& name, bool is_hidden, std::size_t& room)
    : sheet_{printable(name.substr(0, 200)), "", is_hidden, ""}, room_(room) {}

bool SheetWriter::put(std::size_t row, std::size_t column, std::string_view text,
                      std::size_t rows) {
  if (text.empty() || !sheet_.fault.empty()) return sheet_.fault.empty();
  if (row > row_) repeat_merged(row_, column_ + 1, std::string::npos);
  repeat_merged(row, row > row_ ? 0 : column_ + 1, column);
  write(row, column, text);
  if (rows > 1) merged_[column] = {row + rows - 1, std::string(text)};
  return sheet_.fault.empty();
}

void SheetWriter::repeat_merged(std::size_t row, std::size_t from, std::size_t before) {
  for (auto each = merged_.lower_bound(from); each != merged_.end() && each->first < before;) {
    if (each->second.last_row >= row) write(row, each->first, each->second.text);
    each = each->second.last_row > row ? std::next(each) : merged_.erase(each);
  }
}

void SheetWriter::write(std::size_t row, std::size_t column, std::string_view text) {
  constexpr std::size_t most_rows = 1U << 20U;
  constexpr std::size_t most_columns = 1024;
  if (row >= most_rows || column >= most_columns) {
    fault(row, column,
          fmt::format("a sheet has at most {} rows and {} columns", most_rows, most_columns));
  } else if (is_cell_filled_ && std::pair(row, column) <= std::pair(row_, column_)) {
    fault(row, column, "the cells are out of order; open it in a spreadsheet, and save it again");
  }
  if (!sheet_.fault.empty()) return;
  const std::size_t before = sheet_.csv.size();
  if (row > row_) column_ = 0;
  sheet_.csv.append(row - row_, '\n').append(column - column_, ',') += '"';
  for (const char letter : text) {
    if (letter == '"') sheet_.csv += '"';
    sheet_.csv += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  sheet_.csv += '"';
  row_ = row;
  column_ = column;
  is_cell_filled_ = true;
  room_ -= std::min(room_, sheet_.csv.size() - before);
  if (room_ == 0 || sheet_.csv.size() >= largest_file_bytes)
    fault(row, column,
          fmt::format("its cells are over the limit of {} MiB", largest_file_bytes >> 20U));
}

void SheetWriter::fault(std::size_t row, std::size_t column, std::string_view cause) {
  if (sheet_.fault.empty()) sheet_.fault = fmt::format("{}:{}: {}", row + 1, column + 1, cause);
}

Worksheet SheetWriter::finished() && {
  repeat_merged(row_, column_ + 1, std::string::npos);
  if (!sheet_.csv.empty()) sheet_.csv += '\n';
  return std::move(sheet_);
}

}  // namespace vedette
