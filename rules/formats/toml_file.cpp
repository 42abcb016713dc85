#include <algorithm>
#include <set>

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

TextPosition position_at(std::uint32_t layer, std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return {layer, static_cast<std::uint32_t>(std::ranges::count(before, '\n') + 1),
          static_cast<std::uint32_t>(offset - (before.rfind('\n') + 1) + 1)};
}

/// A number with its flag, or a list of clauses, is replaced whole.
bool is_merged_by_key(std::string_view key, const toml::node& node) {
  return node.is_table() && key != "when" && key != "unless" &&
         !node.as_table()->contains("value") && !node.as_table()->contains("length");
}

void join_lists(toml::array& lower, toml::node& upper) {
  const auto plain = [](const toml::node& node) {
    return std::pair(node.value_exact<std::string>(), node.value_exact<std::int64_t>());
  };
  std::set<decltype(plain(lower))> listed;
  for (const toml::node& item : lower) listed.insert(plain(item));
  const auto add = [&](toml::node& item) {
    if (!listed.contains(plain(item)))
      item.visit([&](auto& each) { lower.push_back(std::move(each)); });
  };
  if (upper.is_array()) {
    for (toml::node& item : *upper.as_array()) add(item);
  } else {
    add(upper);
  }
}

/// Nodes are moved, since a copy loses its position.
void merge_tables(toml::table& lowest, toml::table& highest,
                  std::span<const std::string_view> joined) {
  std::vector<std::tuple<toml::table*, toml::table*, bool>> pending{{&lowest, &highest, false}};
  while (!pending.empty()) {
    const auto [lower, upper, is_within_joined] = pending.back();
    pending.pop_back();
    for (auto&& [key, node] : *upper) {
      toml::node* old = lower->get(key);
      const bool joins =
          is_within_joined || (lower == &lowest && std::ranges::count(joined, key.str()) > 0);
      if (old != nullptr && is_merged_by_key(key, *old) && is_merged_by_key(key, node)) {
        pending.emplace_back(old->as_table(), node.as_table(), joins);
      } else if (old != nullptr && lower != &lowest && is_merged_by_key(key, *old) &&
                 node.value_exact<bool>() == false) {
        lower->erase(key);
      } else if (old != nullptr && joins && old->is_array() && !node.is_table()) {
        join_lists(*old->as_array(), node);
      } else {
        node.visit([&, table = lower, &name = key](auto& each) {
          table->insert_or_assign(name, std::move(each));
        });
      }
    }
  }
}

}  // namespace

TomlFile::TomlFile(const SourceFile& source) {
  root_ = parse(source);
}

void TomlFile::lay_over(const SourceFile& source, std::span<const std::string_view> joined,
                        std::span<const std::string_view> ignored) {
  const std::unique_ptr<toml::node> upper = parse(source);
  for (const std::string_view key : ignored) upper->as_table()->erase(key);
  merge_tables(*root_->as_table(), *upper->as_table(), joined);
}

std::unique_ptr<toml::node> TomlFile::parse(const SourceFile& source) {
  const auto layer = static_cast<std::uint32_t>(names_.size());
  names_.push_back(printable(source.name));
  const std::string_view text = source.text;
  if (text.size() > largest_file_bytes) {
    faults_.emplace_back(TextPosition{layer}, fmt::format("the file is over the limit of {} MiB",
                                                          largest_file_bytes >> 20U));
  } else if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    faults_.emplace_back(TextPosition{layer}, "the file is in UTF-16; save it as UTF-8");
  } else if (const auto offset = find_overlong_key(text)) {
    faults_.emplace_back(position_at(layer, text, *offset),
                         fmt::format("a key may have at most {} parts", most_key_parts));
  }
  throw_if_faulty();

  std::unique_ptr<toml::node> parsed;
  try {
    parsed = std::make_unique<toml::table>(toml::parse(text, std::to_string(layer)));
  } catch (const toml::parse_error& error) {
    const bool encoding = error.description().find("utf-8") != std::string_view::npos;
    const toml::source_position begin = error.source().begin;
    faults_.emplace_back(TextPosition{layer, std::max(begin.line, 1U), std::max(begin.column, 1U)},
                         encoding ? "the text near here is not UTF-8; save the file as UTF-8"
                                  : "this is not valid TOML: " + printable(error.description()));
  }
  throw_if_faulty();
  return parsed;
}

TomlFile::~TomlFile() = default;

TomlValue TomlFile::root() {
  return {*this, root_.get(), "", {static_cast<std::uint32_t>(names_.size() - 1)}};
}

void TomlFile::throw_if_faulty() {
  if (faults_.empty()) return;
  std::ranges::sort(faults_);
  std::string report;
  for (const auto& [position, message] : faults_) {
    report += fmt::format("{}{}: {}", report.empty() ? "" : "\n", where(position), message);
  }
  if (is_full()) report += fmt::format("\n{}: stopped after {} faults", names_.back(), most_faults);
  throw InputError(report);
}

std::string TomlFile::where(TextPosition position) const {
  return fmt::format("{}:{}:{}", names_.at(position.layer), position.line, position.column);
}

bool TomlFile::is_full() const {
  return faults_.size() >= most_faults;
}

}  // namespace vedette
