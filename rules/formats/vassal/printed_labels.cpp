#include "rules/formats/vassal/printed_labels.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/map/numbering_reader.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/formats/vassal/sheets.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette::vassal {
namespace {

/// What is added to the module's labels, if two hexes would otherwise have the same one.
struct Additions {
  bool prefix = false;
  bool separator = false;
};

/// The last word of each board's name, as on geomorphic boards, or else the sheets' numbers.
std::vector<std::string> prefixes_for(const std::vector<Sheet>& sheets) {
  constexpr std::size_t longest = 8;
  std::vector<std::string> prefixes;
  for (const Sheet& sheet : sheets) {
    const std::vector<std::string> words = parts_of(tidy_name(sheet.site.board->board->name), " /");
    const std::string prefix = words.empty() ? "" : words.back() + ":";
    if (prefix.size() <= longest && std::ranges::count(prefixes, prefix) == 0)
      prefixes.push_back(prefix);
  }
  if (prefixes.size() == sheets.size()) return prefixes;
  prefixes.clear();
  for (std::size_t number = 1; number <= sheets.size(); ++number)
    prefixes.push_back(fmt::format("{}:", number));
  return prefixes;
}

/// With nothing in it that Vedette's patterns cannot have.
std::string usable_pattern(const Sheet& sheet, Additions additions, const std::string& prefix) {
  GridNumbering plain = sheet.site.grid()->numbering.value();
  plain.format = "$gridLocation$";
  std::string pattern = sheet.pattern;
  // A format may lack the numbers, or name properties that only VASSAL could fill in.
  if (std::ranges::count(pattern, '$') != 4 || pattern.find("$column$") == std::string::npos ||
      pattern.find("$row$") == std::string::npos || pattern.find('{') != std::string::npos)
    pattern = plain.pattern();
  const std::size_t join = pattern.find("$$");
  if (additions.separator && join != std::string::npos) pattern.insert(join + 1, ".");
  std::ranges::replace(pattern, '/', '-');
  return (additions.prefix ? prefix : "") + tidy_name(pattern);
}

/// `least` is the lowest number on the sheet.
std::string axis_toml(const Numerals& numerals, int first, int step, int least,
                      const std::string& more) {
  std::string keys = "from = " + toml_text(numerals.name_of(first));
  if (!numerals.are_letters) keys += fmt::format(", digits = {}", numerals.leading_zeros + 1);
  if (step < 0) keys += ", step = -1";
  if (least < 0) keys += ", negative = true";
  return "{ " + keys + more + " }";
}

/// VASSAL's columns are the lines that alternate, so with pointy tops they are Vedette's rows.
std::string sheet_toml(const HexPlan& plan, const Sheet& sheet) {
  const HexGrid& grid = plan.grid();
  const bool is_pointy = grid.is_pointy();
  const auto hex_at = [&](int line, int along) {
    return ColumnAndRow{sheet.first.column + (is_pointy ? along : line),
                        sheet.first.row + (is_pointy ? line : along)};
  };
  const auto numbers = [&](int line, int along) {
    return plan.numbers_of(hex_at(line, along), sheet.site);
  };
  const int lines =
      is_pointy ? sheet.last.row - sheet.first.row : sheet.last.column - sheet.first.column;
  const int length =
      is_pointy ? sheet.last.column - sheet.first.column : sheet.last.row - sheet.first.row;
  // Measured in the middle, since VASSAL's slant has a kink in the margin, at its column 0.
  const int middle = lines / 4 * 2;
  const Cell sample = numbers(middle, 0);
  const int step = numbers(middle, 1).row - sample.row;
  const int slant = (numbers(middle + 2, 0).row - sample.row) * step;
  const int zigzag = numbers(middle + 1, 0).row - sample.row;
  const auto top_of = [&](int line) {
    return sample.row + (line / 2 - middle / 2) * slant * step + line % 2 * zigzag;
  };
  const int least_row = std::min({top_of(0), top_of(std::min(1, lines)),
                                  top_of(std::max(0, lines - 1)), top_of(lines)}) +
                        std::min(0, step * length);
  const ColumnAndRow next = hex_at(1, 0);
  const int drop =
      (grid.at(next.column, next.row) - grid.at(sheet.first.column, sheet.first.row)).r;
  const int slanted = slant == 0 ? 0 : drop + static_cast<int>(slant > 0);
  const int stagger = zigzag - step * slanted;
  const std::array<const char*, 2> ways{is_pointy ? "right" : "down", is_pointy ? "left" : "up"};
  std::string shifts =
      slant == 0 ? "" : fmt::format(R"(, slant = "{}")", ways.at(slant > 0 ? 1 : 0));
  if (stagger != 0) shifts += fmt::format(", stagger = {}", stagger);
  const GridNumbering& numbering = sheet.site.grid()->numbering.value();
  const int first_line = numbers(0, 0).column;
  const int line_step = numbers(1, 0).column - first_line;
  std::array axes{axis_toml(numbering.columns, first_line, line_step,
                            std::min(first_line, first_line + line_step * lines), ""),
                  axis_toml(numbering.rows, top_of(0), step, least_row, shifts)};
  std::array fields{"{column}", "{row}"};
  if (is_pointy) std::ranges::reverse(axes);
  if (is_pointy) std::ranges::reverse(fields);
  return fmt::format(
      "pattern = {}\ncolumns = {}\nrows = {}\n",
      toml_text(with_value(with_value(sheet.pattern, "column", fields[0]), "row", fields[1])),
      axes[0], axes[1]);
}

std::string numbering_toml(const HexPlan& plan, const std::vector<Sheet>& sheets) {
  if (sheets.size() == 1) return "\n[map.numbering]\n" + sheet_toml(plan, sheets[0]);
  std::string toml;
  for (const Sheet& sheet : sheets) {
    toml +=
        fmt::format("\n[[map.numbering.sheet]]\nfirst = [{}, {}]\nsize = [{}, {}]\n{}",
                    sheet.first.column, sheet.first.row, sheet.last.column - sheet.first.column + 1,
                    sheet.last.row - sheet.first.row + 1, sheet_toml(plan, sheet));
  }
  return toml;
}

/// The hexes whose labels are not those of the module, apart from any additions.
std::size_t strays_in(const HexPlan& plan, const std::vector<Sheet>& sheets, const HexGrid& grid) {
  const auto is_a_stray = [&](ColumnAndRow hex) {
    const Site& site = plan.site_of(hex);
    if (site.board == nullptr || !site.grid()->numbering) return false;
    const Cell cell = site.grid()->cell_at(site.board->to_board(plan.centre_of(hex)));
    const std::string ours = grid.numbering->label(hex);
    return std::ranges::none_of(sheets, [&](const Sheet& sheet) {
      const bool is_its_own = sheet.site.board == site.board && sheet.site.grid() == site.grid() &&
                              (sheet.site.zone == site.zone || sheets.size() == 1 ||
                               sheet.site.pattern() == site.pattern());
      return is_its_own && site.grid()->label_of(cell, site.grid_size(), sheet.pattern) == ours;
    });
  };
  return static_cast<std::size_t>(std::ranges::count_if(hexes_of(grid), is_a_stray));
}

struct Attempt {
  PrintedLabels labels;
  Additions additions;
  std::size_t strays = 0;
};

std::optional<Attempt> attempt(const HexPlan& plan, std::vector<Sheet> sheets,
                               Additions additions) {
  const std::vector<std::string> prefixes = prefixes_for(sheets);
  for (std::size_t index = 0; index < sheets.size(); ++index)
    sheets[index].pattern = usable_pattern(sheets[index], additions, prefixes[index]);
  PrintedLabels labels{numbering_toml(plan, sheets), plan.grid()};
  try {
    TomlFile file({"numbering", labels.toml});
    labels.grid.numbering = read_numbering(file.root()["map"]["numbering"], plan.grid());
    file.throw_if_faulty();
  } catch (const InputError&) {
    return std::nullopt;
  }
  const std::size_t strays = strays_in(plan, sheets, labels.grid);
  return Attempt{std::move(labels), additions, strays};
}

std::optional<Attempt> best_attempt(const HexPlan& plan) {
  std::optional<Attempt> best;
  for (const bool heeds_zones : {true, false}) {
    const std::vector<Sheet> sheets = sheets_of(plan, heeds_zones);
    std::optional<Attempt> found;
    for (const Additions additions : {Additions{}, {true, false}, {false, true}, {true, true}}) {
      const bool is_possible = sheets.size() > (additions.prefix ? 1U : 0U);
      if (!found && is_possible) found = attempt(plan, sheets, additions);
    }
    if (found && (!best || found->strays < best->strays)) best = std::move(found);
    if (best && best->strays == 0) break;
  }
  return best;
}

}  // namespace

PrintedLabels printed_labels_for(const HexPlan& plan, Findings& findings) {
  std::optional<Attempt> best = best_attempt(plan);
  if (!best) {
    findings.guesses.push_back(fmt::format(
        "{}, so the hexes are numbered from 0101 at the top left. Set the map's own numbers in the "
        "editor.",
        sheets_of(plan, false).empty() ? "The module has no hex numbers that can be read"
                                       : "The module's hex numbers cannot be told apart"));
    return {"", plan.grid()};
  }
  const std::string example = best->labels.grid.numbering->label({});
  if (best->additions.prefix || best->additions.separator) {
    findings.guesses.push_back(
        fmt::format("Two hexes would have had one label, so each has {} added, as in \"{}\".",
                    best->additions.prefix ? "its board's name or number" : "a point", example));
  }
  if (best->strays > 0) {
    findings.guesses.push_back(fmt::format(
        "At the edges of the map or of its parts, the module has other labels for {} of the hexes.",
        best->strays));
  }
  return std::move(best->labels);
}

}  // namespace vedette::vassal
