#include "rules/formats/roster/csv.hpp"

#include <algorithm>
#include <utility>

#include <csv.h>
#include <fmt/format.h>

#include "rules/text/plain_text.hpp"

namespace vedette {
namespace {

class RowParser {
 public:
  RowParser(char delimiter, unsigned char options) {
    csv_init(&parser_, options);
    csv_set_delim(&parser_, static_cast<unsigned char>(delimiter));
    // By default a tab is padding, even where it is the delimiter.
    csv_set_space_func(&parser_, [](unsigned char letter) { return letter == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser_, 1U << 16U);
  }
  RowParser(const RowParser&) = delete;
  ~RowParser() { csv_free(&parser_); }

  /// Consumes one row from the start of `text`. Returns false if it is malformed or unterminated.
  bool take_row(std::string_view& text) {
    cells.clear();
    for (has_ended_ = false; !has_ended_ && !text.empty();) {
      const std::string_view line = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(line.size() + 1, text.size()));
      if (!feed(line) || !feed("\n")) break;
    }
    if (!has_ended_) csv_fini(&parser_, nullptr, nullptr, nullptr);
    return has_ended_;
  }

  std::vector<std::string> cells;

 private:
  bool feed(std::string_view bytes) {
    return csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this) == bytes.size();
  }

  static void on_cell(void* bytes, std::size_t size, void* self) {
    std::vector<std::string>& cells = static_cast<RowParser*>(self)->cells;
    if (cells.size() > most_cells_in_a_row) return;
    const std::string_view cell(static_cast<const char*>(bytes), size);
    cells.push_back(fmt::to_string(fmt::join(parts_of(cell, "\n"), " ")));
  }

  static void on_row(int /*terminator*/, void* self) {
    static_cast<RowParser*>(self)->has_ended_ = true;
  }

  csv_parser parser_{};
  bool has_ended_ = false;
};

}  // namespace

void read_csv(std::string_view text, char delimiter, const std::function<bool(CsvRow)>& take) {
  RowParser strict(delimiter, CSV_STRICT | CSV_REPALL_NL);
  RowParser lenient(delimiter, CSV_REPALL_NL);
  for (std::uint32_t line = 0; !text.empty();) {
    CsvRow row{line, {}, false, 0};
    std::string_view rest = text;
    if (strict.take_row(rest)) {
      row.cells = std::exchange(strict.cells, {});
    } else {
      // People type 12" guns without doubling the quote. That is safe to accept within one line.
      std::string_view first = text.substr(0, text.find('\n'));
      rest = text.substr(std::min(first.size() + 1, text.size()));
      row.is_broken = !lenient.take_row(first);
      row.cells = std::exchange(lenient.cells, {});
    }
    row.line_ends = static_cast<std::uint32_t>(std::count(text.begin(), rest.begin() - 1, '\n'));
    line += row.line_ends + 1;
    text = rest;
    const bool is_broken = row.is_broken;
    if (!is_broken && std::ranges::all_of(row.cells, &std::string::empty)) continue;
    if (!take(std::move(row)) || is_broken) return;
  }
}

}  // namespace vedette
