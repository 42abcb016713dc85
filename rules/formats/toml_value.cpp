#include "rules/formats/toml_value.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include "rules/board/quoting.hpp"
#include "rules/formats/suggestion.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_identifier = 64;

TextPosition start_of(const toml::source_region& region) {
  // A file is parsed with the number of its layer for a path.
  const auto layer = static_cast<std::uint32_t>(region.path ? std::stoi(*region.path) : 0);
  return {layer, region.begin.line, region.begin.column};
}

std::string_view kind_of(const toml::node& node) {
  if (node.is_table()) return "a table";
  if (node.is_array()) return "a list";
  if (node.is_string()) return "text";
  if (node.is_integer()) return "a whole number";
  if (node.is_floating_point()) return "a decimal number";
  return node.is_boolean() ? "true or false" : "a date or time";
}

std::string trimmed(const std::string& text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(" \t") - first + 1);
}

}  // namespace

void TomlValue::fault(std::string message) const {
  if (!file_->is_full()) file_->faults_.emplace_back(position_, std::move(message));
}

void TomlValue::fault_kind(std::string_view wanted) const {
  fault(fmt::format("{} should be {}, but it is {}", quote(key_), wanted, kind_of(*node_)));
}

void TomlValue::fault_unknown(std::string_view word, std::span<const std::string> choices,
                              std::string_view kind) const {
  if (file_->is_full()) return;
  fault(fmt::format("there is no {} {}; {}", kind, quote(word), suggestion_for(word, choices)));
}

TomlValue TomlValue::required(std::string_view example) const {
  if (node_ == nullptr && !orphaned_) {
    fault(example.starts_with('[') && example.find(key_) != std::string_view::npos
              ? fmt::format("{} is missing; add a {} table", quote(key_), example)
              : fmt::format("{} is missing here; add a line such as {} = {}", quote(key_), key_,
                            example));
  }
  return *this;
}

TomlValue TomlValue::called(std::string key) const {
  TomlValue renamed = *this;
  renamed.key_ = std::move(key);
  return renamed;
}

TomlValue TomlValue::table(std::initializer_list<std::string_view> keys) const {
  return table(std::vector<std::string>(keys.begin(), keys.end()));
}

TomlValue TomlValue::table(std::span<const std::string> keys) const {
  for (const auto& [name, value] : entries()) {
    if (std::ranges::find(keys, name.key_) != keys.end() || file_->is_full()) continue;
    name.fault(fmt::format("unknown key {}{}; {}", quote(name.key_),
                           key_.empty() ? "" : " in " + quote(key_),
                           suggestion_for(name.key_, keys)));
  }
  TomlValue checked = *this;
  if (!is_table()) checked.node_ = nullptr;
  return checked;
}

TomlValue TomlValue::operator[](std::string_view key) const {
  const toml::node* child = is_table() ? node_->as_table()->get(key) : nullptr;
  TomlValue value(*file_, child, std::string(key),
                  child != nullptr ? start_of(child->source()) : position_);
  value.orphaned_ = !is_table();
  return value;
}

std::vector<std::pair<TomlValue, TomlValue>> TomlValue::entries() const {
  std::vector<std::pair<TomlValue, TomlValue>> found;
  if (node_ != nullptr && !is_table()) fault_kind("a table");
  if (!is_table()) return found;
  for (const auto& [key, child] : *node_->as_table()) {
    TomlValue name(*file_, &child, std::string(key.str()), start_of(key.source()));
    name.is_key_ = true;
    found.emplace_back(std::move(name), (*this)[key.str()]);
  }
  std::ranges::sort(found, {}, [](const auto& entry) { return entry.first.position_; });
  return found;
}

std::vector<TomlValue> TomlValue::list() const {
  if (node_ == nullptr) return {};
  if (!is_list()) return {*this};
  std::vector<TomlValue> items;
  for (const toml::node& item : *node_->as_array()) {
    items.push_back({*file_, &item, key_, start_of(item.source())});
  }
  return items;
}

bool TomlValue::is_table() const {
  return node_ != nullptr && node_->is_table();
}

bool TomlValue::is_list() const {
  return node_ != nullptr && node_->is_array();
}

bool TomlValue::is_integer() const {
  return node_ != nullptr && node_->is_integer();
}

bool TomlValue::is_number() const {
  return node_ != nullptr && node_->is_number();
}

bool TomlValue::is_text() const {
  return node_ != nullptr && node_->is_string();
}

bool TomlValue::is_false() const {
  return node_ != nullptr && node_->value_exact<bool>() == false;
}

double TomlValue::as_number() const {
  return is_integer() ? static_cast<double>(node_->as_integer()->get()) : node_->value_or(0.0);
}

std::optional<std::string> TomlValue::text(std::size_t most_bytes) const {
  if (node_ == nullptr) return std::nullopt;
  auto value = is_key_ ? key_ : node_->value_exact<std::string>();
  if (!value) fault_kind("text in quotation marks");
  if (!value || value->size() <= most_bytes) return value;
  fault(fmt::format("{} has {} bytes; shorten it to {}", quote(key_), value->size(), most_bytes));
  return std::nullopt;
}

std::optional<std::string> TomlValue::identifier() const {
  const auto padded = text(longest_identifier);
  if (!padded) return std::nullopt;
  std::string word = trimmed(*padded);
  if (!word.empty() && printable(word) == word) return word;
  fault(fmt::format("{} should be a word or name on one line, not {}", quote(key_), quote(word)));
  return std::nullopt;
}

std::optional<std::string> TomlValue::keyword() const {
  auto word = identifier();
  if (!word) return std::nullopt;
  for (char& letter : *word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return word;
}

std::optional<bool> TomlValue::boolean() const {
  if (node_ == nullptr) return std::nullopt;
  const auto value = node_->value_exact<bool>();
  if (!value) fault_kind("true or false, without quotation marks");
  return value;
}

std::optional<std::int64_t> TomlValue::integer(std::int64_t least, std::int64_t most) const {
  if (node_ == nullptr) return std::nullopt;
  const auto value = node_->value_exact<std::int64_t>();
  if (!value) fault_kind("a whole number");
  if (!value || (*value >= least && *value <= most)) return value;
  fault(fmt::format("{} is {}; it must be from {} to {}", quote(key_), *value, least, most));
  return std::nullopt;
}

std::optional<double> TomlValue::number(double least, double most) const {
  if (node_ == nullptr) return std::nullopt;
  if (!node_->is_number()) {
    fault_kind("a number");
    return std::nullopt;
  }
  const auto value = node_->value<double>();
  if (value && *value >= least && *value <= most) return value;
  fault(fmt::format("{} is {}; it must be from {} to {}", quote(key_), as_shown(), least, most));
  return std::nullopt;
}

std::string TomlValue::as_shown() const {
  if (const auto* value = node_->as_integer()) return fmt::format("{}", value->get());
  if (const auto* value = node_->as_floating_point()) return fmt::format("{}", value->get());
  if (const auto* value = node_->as_boolean()) return fmt::format("{}", value->get());
  return node_->value_or(std::string(kind_of(*node_)));
}

std::optional<std::size_t> TomlValue::one_of(std::span<const std::string> choices,
                                             std::string_view kind) const {
  const auto word = keyword();
  if (!word) return std::nullopt;
  const auto found = std::ranges::find(choices, *word);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  fault_unknown(*word, choices, kind);
  return std::nullopt;
}

}  // namespace vedette
