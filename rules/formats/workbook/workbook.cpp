#include "rules/formats/workbook/workbook.hpp"

#include <fmt/core.h>

#include "rules/formats/workbook/formats.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {

std::vector<Worksheet> read_workbook(const SourceFile& file) {
  constexpr ZipArchive::Limits limits{10'000, std::uint64_t{128} << 20U};
  if (file.text.size() > largest_file_bytes) {
    throw FileTooLarge(fmt::format("{}:1:1: this is over the limit of {} MiB", printable(file.name),
                                   largest_file_bytes >> 20U));
  }
  const ZipArchive archive(file.name, file.text, limits);
  const bool is_excel = archive.entries().contains("xl/workbook.xml");
  if (!is_excel && !archive.entries().contains("content.xml"))
    archive.refuse("this zip file is not a workbook; save a roster as .xlsx, .ods or CSV");
  std::vector<Worksheet> sheets = is_excel ? read_xlsx(archive) : read_ods(archive);
  std::erase_if(sheets,
                [](const Worksheet& sheet) { return sheet.csv.empty() && sheet.fault.empty(); });
  if (sheets.empty()) archive.refuse("this workbook has nothing in its cells");
  return sheets;
}

}  // namespace vedette
