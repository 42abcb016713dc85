#include "rules/formats/roster/roster_text.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "rules/formats/archive/zip_archive.hpp"
#include "rules/formats/workbook/workbook.hpp"
#include "rules/text/decoding.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"

namespace vedette {

RosterText roster_text_in(const SourceFile& source, const std::string& sheet,
                          const ColumnMatches& matches) {
  // A sheet's name is ignored here, so that a workbook can be swapped for one sheet in CSV.
  if (!is_a_zip(source.text)) return {text_in(source), "", {}, {}};
  const std::vector<Worksheet> sheets = read_workbook(source);
  RosterText roster;
  std::vector<const Worksheet*> apt;
  for (const Worksheet& each : sheets) {
    roster.sheets.push_back(each.name);
    const auto layout =
        sheet.empty() && !each.is_hidden ? find_roster_layout(each.csv, matches) : std::nullopt;
    if (sheet.empty() ? layout && layout->is_sure : folded(each.name) == folded(sheet))
      apt.push_back(&each);
  }
  if (apt.empty() && !sheet.empty()) {
    throw InputError(fmt::format("{}:1:1: this workbook has no sheet {} with anything in it; {}",
                                 printable(source.name), quote(sheet),
                                 suggestion_for(sheet, roster.sheets)));
  }
  const auto fullness = [](const Worksheet& each) {
    return std::pair(!each.is_hidden, each.csv.size());
  };
  const Worksheet& chosen = apt.empty() ? *std::ranges::max_element(sheets, {}, fullness) : *apt[0];
  if (!chosen.fault.empty()) throw InputError(printable(source.name) + ":" + chosen.fault);
  for (const Worksheet* other : apt) {
    if (other != &chosen) roster.rivals.push_back(other->name);
  }
  roster.sheet = chosen.name;
  roster.text = text_in({source.name, chosen.csv});
  return roster;
}

}  // namespace vedette
