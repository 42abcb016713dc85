#include <algorithm>
#include <map>
#include <set>

#include <boost/date_time/gregorian/gregorian_types.hpp>
#include <fmt/core.h>

#include "rules/formats/workbook/formats.hpp"
#include "rules/text/plain_text.hpp"

namespace vedette {
namespace {

/// What a cell's format changes that matters to a roster.
struct NumberFormat {
  bool is_a_date = false;
  std::size_t whole_digits = 1;
  std::size_t decimals = 0;
};

NumberFormat format_coded(std::string_view code) {
  std::string bare;
  char closing = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char letter = code[at];
    if (closing != 0) {
      if (letter == closing) closing = 0;
    } else if (letter == '"' || letter == '[') {
      closing = letter == '[' ? ']' : '"';
    } else if (letter == '\\' || letter == '_' || letter == '*') {
      ++at;
    } else {
      bare += letter;
    }
  }
  constexpr std::size_t longest = 12;
  if (bare.size() > longest || bare.find_first_not_of("0.") != std::string::npos)
    return {bare.find_first_of("dDmMyY") != std::string::npos && lower_case(bare) != "standard"};
  const std::size_t point = std::min(bare.find('.'), bare.size());
  return {false, point, bare.size() - std::min(point + 1, bare.size())};
}

/// By the index that a cell gives as its style.
std::vector<NumberFormat> formats_in(pugi::xml_node styles) {
  // The formats that Excel has built in, and does not spell out.
  std::map<unsigned, NumberFormat> by_id{{2, {false, 1, 2}}};
  for (const auto& [first, last] : {std::pair(14U, 22U), {27U, 36U}, {45U, 47U}, {50U, 58U}}) {
    for (unsigned id = first; id <= last; ++id) by_id[id] = {true};
  }
  for (const pugi::xml_node format : children_called(child_called(styles, "numFmts"), "numFmt"))
    by_id[format.attribute("numFmtId").as_uint()] =
        format_coded(format.attribute("formatCode").value());
  std::vector<NumberFormat> formats;
  for (const pugi::xml_node style : children_called(child_called(styles, "cellXfs"), "xf"))
    formats.push_back(by_id[style.attribute("numFmtId").as_uint()]);
  return formats;
}

/// As 2008-06-04, which a roster refuses for a hex or for factors.
std::string date_of(double serial) {
  const boost::gregorian::date day =
      boost::gregorian::date(1899, 12, 30) +
      boost::gregorian::days(static_cast<int>(std::clamp(serial, 2.0, 2e6)));
  return fmt::format("{}-{:02}-{:02}", int{day.year()}, day.month().as_number(),
                     day.day().as_number());
}

std::string number_as_shown(const std::string& written, const NumberFormat& format) {
  const auto number = decimal_in(written);
  if (!number) return written;
  if (format.is_a_date) return date_of(*number);
  // Excel keeps 15 digits, and writes 17.
  const std::string plain = fmt::format("{:.15g}", *number);
  const std::size_t width = format.whole_digits + (format.decimals > 0 ? format.decimals + 1 : 0);
  const std::string padded = fmt::format("{:0{}.{}f}", *number, width, format.decimals);
  return decimal_in(padded) == decimal_in(plain) ? padded : plain;
}

/// Of a shared or inline string, without its guide to pronunciation.
std::string rich_text(pugi::xml_node string) {
  std::string text = child_called(string, "t").text().get();
  for (const pugi::xml_node run : children_called(string, "r"))
    text += child_called(run, "t").text().get();
  // Excel's escape for a carriage return.
  for (std::size_t at = text.find("_x000D_"); at != std::string::npos;
       at = text.find("_x000D_", at))
    text.replace(at, 7, 7, ' ');
  return text;
}

/// From 0, for a reference such as "AB12".
std::size_t column_in(std::string_view reference) {
  std::size_t number = 0;
  for (const char letter : reference.substr(0, 4)) {
    if (letter >= 'A' && letter <= 'Z')
      number = 26 * number + static_cast<std::size_t>(letter - 'A') + 1;
  }
  return number - 1;
}

/// By the row, from 1, and the column of each merged range's first cell: how many rows it has.
std::map<std::pair<std::size_t, std::size_t>, std::size_t> merged_heights(pugi::xml_node sheet) {
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> heights;
  for (const pugi::xml_node range :
       children_called(child_called(sheet, "mergeCells"), "mergeCell")) {
    const std::string_view corners = std::string_view(range.attribute("ref").value()).substr(0, 32);
    const std::vector<std::string> rows = parts_of(corners, ":ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    const auto first = rows.size() == 2 ? whole_number_in(rows[0], 1, 1 << 20) : std::nullopt;
    const auto last = first ? whole_number_in(rows[1], *first, 1 << 20) : std::nullopt;
    if (first && last)
      heights[{*first, column_in(corners.substr(0, corners.find(':')))}] =
          static_cast<std::size_t>(*last - *first) + 1;
  }
  return heights;
}

class XlsxReader {
 public:
  explicit XlsxReader(const ZipArchive& archive) : archive_(archive) {
    const pugi::xml_document links = xml_part(archive, "xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node link : children_called(links.document_element(), "Relationship")) {
      const std::string target = link.attribute("Target").value();
      const std::string entry = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = link.attribute("Type").value();
      entries_[type.ends_with("sheet") ? link.attribute("Id").value()
                                       : std::string(type.substr(type.rfind('/') + 1))] = entry;
    }
    formats_ = formats_in(part("styles").document_element());
    const pugi::xml_document shared = part("sharedStrings");
    for (const pugi::xml_node item : children_called(shared.document_element(), "si"))
      strings_.push_back(rich_text(item));
  }

  Worksheet read_sheet(pugi::xml_node listing) {
    const std::string_view state = listing.attribute("state").as_string("visible");
    SheetWriter sheet(listing.attribute("name").value(), state != "visible", room_);
    const pugi::xml_document document = part(attribute_called(listing, "id").value());
    const auto heights = merged_heights(document.document_element());
    std::size_t row = 0;
    for (const pugi::xml_node line :
         children_called(child_called(document.document_element(), "sheetData"), "row")) {
      row = line.attribute("r").as_ullong(row + 1);
      std::size_t column = 0;
      for (const pugi::xml_node cell : children_called(line, "c")) {
        if (!cell.attribute("r").empty()) column = column_in(cell.attribute("r").value());
        const auto merged = heights.find({row, column});
        if (!sheet.put(row - 1, column++, text_of(cell),
                       merged == heights.end() ? 1 : merged->second))
          return std::move(sheet).finished();
      }
    }
    return std::move(sheet).finished();
  }

 private:
  /// Each is given once, so that a workbook cannot have one part read over and over.
  pugi::xml_document part(const std::string& key) {
    const std::string entry = entries_[key];
    return read_.insert(entry).second ? xml_part(archive_, entry) : pugi::xml_document();
  }

  std::string text_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child_called(cell, "v").text();
    if (type == "inlineStr") return rich_text(child_called(cell, "is"));
    if (value.empty())
      return type == "str" || child_called(cell, "f").empty() ? "" : uncalculated_cell;
    if (type == "s") return value.as_uint() < strings_.size() ? strings_[value.as_uint()] : "#REF!";
    if (type == "b") return value.as_bool() ? "true" : "false";
    if (type != "n") return value.get();
    const std::size_t style = cell.attribute("s").as_uint();
    return number_as_shown(value.get(), style < formats_.size() ? formats_[style] : NumberFormat());
  }

  const ZipArchive& archive_;
  /// By a sheet's id, or by the type of another part.
  std::map<std::string, std::string> entries_;
  std::set<std::string> read_;
  std::vector<NumberFormat> formats_;
  std::vector<std::string> strings_;
  std::size_t room_ = 4 * largest_file_bytes;
};

}  // namespace

std::vector<Worksheet> read_xlsx(const ZipArchive& archive) {
  XlsxReader reader(archive);
  const pugi::xml_document workbook = xml_part(archive, "xl/workbook.xml");
  std::vector<Worksheet> sheets;
  for (const pugi::xml_node listing :
       children_called(child_called(workbook.document_element(), "sheets"), "sheet"))
    sheets.push_back(reader.read_sheet(listing));
  return sheets;
}

}  // namespace vedette
