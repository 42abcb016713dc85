#include <algorithm>
#include <set>

#include "rules/formats/workbook/formats.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette {
namespace {

/// Visits what is below `root` in the order of the file, and goes into a node if `visit` says so.
template <class Visit>
void walk_below(pugi::xml_node root, const Visit& visit) {
  for (pugi::xml_node node = root.first_child(); !node.empty();) {
    if (visit(node) && !node.first_child().empty()) {
      node = node.first_child();
      continue;
    }
    while (node.next_sibling().empty() && node.parent() != root) node = node.parent();
    node = node.next_sibling();
  }
}

std::string shown_text(pugi::xml_node cell) {
  std::string text;
  for (const pugi::xml_node paragraph : children_called(cell, "p")) {
    if (!text.empty()) text += ' ';
    walk_below(paragraph, [&](pugi::xml_node node) {
      const std::string_view name = local_name(node.name());
      text += name == "s" || name == "tab" || name == "line-break" ? " " : node.value();
      return name != "annotation";
    });
  }
  return text;
}

std::string ods_cell_text(pugi::xml_node cell) {
  for (const char* key : {"date-value", "boolean-value"}) {
    if (!attribute_called(cell, key).empty()) return attribute_called(cell, key).value();
  }
  std::string shown = shown_text(cell);
  const std::string value = attribute_called(cell, "value").value();
  if (value.empty()) return shown.empty() ? attribute_called(cell, "string-value").value() : shown;
  // As it is shown, a number keeps the zeros of 0304 and 3.10. But it may also have been rounded.
  std::ranges::replace(shown, ',', '.');
  const auto exact = decimal_in(value);
  return exact && decimal_in(shown) == exact ? shown : value;
}

std::size_t repeats_of(pugi::xml_node node, std::string_view key) {
  return std::max(attribute_called(node, key).as_uint(1), 1U);
}

/// Returns the number of rows that it stands for.
std::size_t read_ods_row(pugi::xml_node node, std::size_t first_row, SheetWriter& sheet) {
  struct Run {
    std::size_t column = 0;
    std::size_t count = 0;
    std::string text;
    std::size_t rows = 1;
  };
  std::vector<Run> runs;
  std::size_t column = 0;
  for (const pugi::xml_node cell : node.children()) {
    if (!local_name(cell.name()).ends_with("table-cell")) continue;
    Run run{column, repeats_of(cell, "number-columns-repeated"), ods_cell_text(cell),
            repeats_of(cell, "number-rows-spanned")};
    column += run.count;
    if (!run.text.empty()) runs.push_back(std::move(run));
  }
  const std::size_t rows = repeats_of(node, "number-rows-repeated");
  for (std::size_t row = first_row; row < first_row + rows && !runs.empty(); ++row) {
    for (const Run& run : runs) {
      for (std::size_t each = run.column; each < run.column + run.count; ++each) {
        if (!sheet.put(row, each, run.text, run.rows)) return rows;
      }
    }
  }
  return rows;
}

std::set<std::string> hiding_styles(pugi::xml_node root) {
  std::set<std::string> names;
  for (const pugi::xml_node style : child_called(root, "automatic-styles").children()) {
    if (!attribute_called(child_called(style, "table-properties"), "display").as_bool(true))
      names.insert(attribute_called(style, "name").value());
  }
  return names;
}

}  // namespace

std::vector<Worksheet> read_ods(const ZipArchive& archive) {
  const pugi::xml_document content = xml_part(archive, "content.xml");
  const pugi::xml_node root = content.document_element();
  const pugi::xml_node body = child_called(child_called(root, "body"), "spreadsheet");
  if (body.empty())
    archive.refuse("this document is not a spreadsheet, or is locked by a password");
  const std::set<std::string> hiding = hiding_styles(root);
  std::vector<Worksheet> sheets;
  std::size_t room = 4 * largest_file_bytes;
  for (const pugi::xml_node table : children_called(body, "table")) {
    SheetWriter sheet(attribute_called(table, "name").value(),
                      hiding.contains(attribute_called(table, "style-name").value()), room);
    std::size_t row = 0;
    // Rows may be in groups.
    walk_below(table, [&](pugi::xml_node node) {
      const std::string_view name = local_name(node.name());
      if (name == "table-row") row += read_ods_row(node, row, sheet);
      return name.ends_with("rows") || name == "table-row-group";
    });
    sheets.push_back(std::move(sheet).finished());
  }
  return sheets;
}

}  // namespace vedette
