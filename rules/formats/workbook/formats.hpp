#pragma once

// The two formats of workbook, and what their readers share. Each throws InputError.

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

#include "rules/formats/archive/zip_archive.hpp"
#include "rules/formats/workbook/workbook.hpp"

namespace vedette {

std::vector<Worksheet> read_xlsx(const ZipArchive& archive);
std::vector<Worksheet> read_ods(const ZipArchive& archive);

/// Empty if the archive has no such entry.
pugi::xml_document xml_part(const ZipArchive& archive, const std::string& entry);
/// Without the prefix of its namespace, which differs between writers.
std::string_view local_name(const char* name);
std::vector<pugi::xml_node> children_called(pugi::xml_node parent, std::string_view name);
pugi::xml_node child_called(pugi::xml_node parent, std::string_view name);
pugi::xml_attribute attribute_called(pugi::xml_node node, std::string_view name);

/// Gathers cells in the order of reading. Rows and columns count from 0.
class SheetWriter {
 public:
  /// `room` is what the workbook's sheets may still take, in bytes.
  SheetWriter(const std::string& name, bool is_hidden, std::size_t& room);

  /// An empty cell takes no room. One that is merged over several `rows` counts on each of them
  /// that has anything else. Returns false once the sheet has a fault.
  bool put(std::size_t row, std::size_t column, std::string_view text, std::size_t rows = 1);
  void fault(std::size_t row, std::size_t column, std::string_view cause);
  Worksheet finished() &&;

 private:
  struct Merged {
    std::size_t last_row = 0;
    std::string text;
  };

  /// Writes the merged cells that lie on this row, from one column to before another.
  void repeat_merged(std::size_t row, std::size_t from, std::size_t before);
  void write(std::size_t row, std::size_t column, std::string_view text);

  /// By column.
  std::map<std::size_t, Merged> merged_;
  Worksheet sheet_;
  std::size_t& room_;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  bool is_cell_filled_ = false;
};

}  // namespace vedette
