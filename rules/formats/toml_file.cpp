#include <algorithm>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "rules/board/quoting.hpp"
#include "rules/formats/toml_value.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_faults = 100;
constexpr int most_key_parts = 16;

/// Where the string or comment that starts at `start` ends.
std::size_t end_of_token(std::string_view text, std::size_t start) {
  const char opener = text[start];
  if (opener == '#') return std::min(text.find('\n', start), text.size());
  const std::string triple(3, opener);
  const std::string closer = text.substr(start, 3) == triple ? triple : std::string(1, opener);
  std::size_t index = start + closer.size();
  while (index < text.size() && text.substr(index, closer.size()) != closer) {
    index += opener == '"' && text[index] == '\\' ? 2U : 1U;
  }
  index += closer.size();
  // A long string may end in quotation marks of its own.
  while (closer == triple && index < text.size() && text[index] == opener) ++index;
  return index;
}

/// toml++ limits how deeply values nest, but a.b.c... can go on until the stack overflows.
std::optional<std::size_t> find_overlong_key(std::string_view text) {
  int parts = 1;
  for (std::size_t index = 0; index < text.size();) {
    const char letter = text[index];
    if (letter == '"' || letter == '\'' || letter == '#') {
      index = end_of_token(text, index);
      continue;
    }
    if (letter == '\n' || letter == ',' || letter == '=') parts = 1;
    if (letter == '.' && ++parts > most_key_parts) return index;
    ++index;
  }
  return std::nullopt;
}

TextPosition position_at(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
          static_cast<std::uint32_t>(offset - (before.rfind('\n') + 1) + 1)};
}

}  // namespace

TomlFile::TomlFile(const SourceFile& source) : name_(printable(source.name)) {
  const std::string_view text = source.text;
  if (text.size() > largest_file_bytes) {
    faults_.emplace_back(TextPosition{}, fmt::format("the file is over the limit of {} MiB",
                                                     largest_file_bytes >> 20U));
  } else if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    faults_.emplace_back(TextPosition{}, "the file is in UTF-16; save it as UTF-8");
  } else if (const auto offset = find_overlong_key(text)) {
    faults_.emplace_back(position_at(text, *offset),
                         fmt::format("a key may have at most {} parts", most_key_parts));
  }
  throw_if_faulty();
  try {
    root_ = std::make_unique<toml::table>(toml::parse(text));
  } catch (const toml::parse_error& error) {
    const bool encoding = error.description().find("utf-8") != std::string_view::npos;
    const toml::source_position begin = error.source().begin;
    faults_.emplace_back(TextPosition{std::max(begin.line, 1U), std::max(begin.column, 1U)},
                         encoding ? "the text near here is not UTF-8; save the file as UTF-8"
                                  : "this is not valid TOML: " + printable(error.description()));
    throw_if_faulty();
  }
}

TomlFile::~TomlFile() = default;

TomlValue TomlFile::root() {
  return {*this, root_.get(), "", {}};
}

void TomlFile::throw_if_faulty() {
  if (faults_.empty()) return;
  std::ranges::sort(faults_);
  std::string report;
  for (const auto& [position, message] : faults_) {
    report += fmt::format("{}{}: {}", report.empty() ? "" : "\n", where(position), message);
  }
  if (is_full()) report += fmt::format("\n{}: stopped after {} faults", name_, most_faults);
  throw InputError(report);
}

std::string TomlFile::where(TextPosition position) const {
  return fmt::format("{}:{}:{}", name_, position.line, position.column);
}

bool TomlFile::is_full() const {
  return faults_.size() >= most_faults;
}

}  // namespace vedette
