#include "rules/formats/toml/toml_value.hpp"

#include <fmt/core.h>
#include <toml++/toml.h>

#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"

namespace vedette {
namespace {

constexpr std::size_t longest_identifier = 64;

TextPosition start_of(const toml::source_region& region) {
  // Each file is parsed with its layer number as its source path.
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

}  // namespace

void TomlValue::fault(std::string message) const {
  file_->note({position_, std::move(message)});
}

void TomlValue::relay(std::string report) const {
  if (!report.empty()) file_->note({position_, std::move(report), true});
}

TomlValue TomlValue::attach(Translation translation) const {
  const auto layer = static_cast<std::uint32_t>(file_->names_.size());
  file_->names_.push_back(printable(translation.name));
  file_->origins_[layer] = std::move(translation.origins);
  file_->attached_.push_back(
      std::make_unique<toml::table>(toml::parse(translation.toml, std::to_string(layer))));
  return {*file_, file_->attached_.back().get(), "", {layer}};
}

bool TomlValue::is_same_key(std::string_view first, std::string_view second) const {
  return first == second || (file_->key_case_ == KeyCase::any && folded(first) == folded(second));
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
  if (node_ != nullptr || orphaned_) return *this;
  if (file_->is_translated(position_)) {
    fault(fmt::format("this row has no {0}; fill in a column {0}", quote(key_)));
  } else {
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

TomlValue TomlValue::line_from_its_end(std::size_t lines) const {
  TomlValue moved = *this;
  const std::uint32_t last = node_->source().end.line;
  if (lines < last - position_.line) {
    moved.position_ = {position_.layer, last - static_cast<std::uint32_t>(lines), 1};
  } else {
    ++moved.position_.column;
  }
  return moved;
}

TomlValue TomlValue::further_along(std::uint32_t characters) const {
  TomlValue moved = *this;
  moved.position_.column += characters;
  return moved;
}

TomlValue TomlValue::table(std::initializer_list<std::string_view> keys) const {
  return table(std::vector<std::string>(keys.begin(), keys.end()));
}

TomlValue TomlValue::table(std::span<const std::string> keys) const {
  std::vector<bool> is_given(keys.size());
  for (const auto& [name, value] : entries()) {
    if (file_->is_full()) break;
    const std::string& given = name.key_;
    auto found = std::ranges::find(keys, given);
    if (found == keys.end()) {
      found = std::ranges::find_if(keys, [&](const auto& key) { return is_same_key(key, given); });
    }
    const auto index = static_cast<std::size_t>(found - keys.begin());
    if (found == keys.end()) {
      name.fault(fmt::format("unknown key {}{}; {}", quote(given),
                             key_.empty() ? "" : " in " + quote(key_),
                             suggestion_for(lower_case(given), keys)));
    } else if (is_given[index]) {
      name.fault(fmt::format("{} is here already, spelt another way; write it {} throughout",
                             quote(given), quote(*found)));
    } else {
      is_given[index] = true;
    }
  }
  TomlValue checked = *this;
  if (!is_table()) checked.node_ = nullptr;
  return checked;
}

TomlValue TomlValue::operator[](std::string_view key) const {
  const toml::node* child = is_table() ? node_->as_table()->get(key) : nullptr;
  if (child == nullptr && is_table() && file_->key_case_ == KeyCase::any) {
    for (const auto& [name, each] : *node_->as_table()) {
      if (name.length() >= key.size() && is_same_key(name.str(), key)) child = &each;
    }
  }
  TomlValue value(*file_, child, std::string(key),
                  child != nullptr ? start_of(child->source()) : position_);
  value.orphaned_ = !is_table();
  return value;
}

std::vector<std::pair<TomlValue, TomlValue>> TomlValue::entries() const {
  std::vector<std::pair<TomlValue, TomlValue>> found;
  const toml::table* table = node_ == nullptr ? nullptr : node_->as_table();
  if (node_ != nullptr && table == nullptr) fault_kind("a table");
  if (table == nullptr) return found;
  for (const auto& [key, child] : *table) {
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
  std::string word(trimmed(*padded));
  if (!word.empty() && printable(word) == word) return word;
  fault(fmt::format("{} should be a word or name on one line, not {}", quote(key_), quote(word)));
  return std::nullopt;
}

std::optional<std::string> TomlValue::keyword() const {
  const auto word = identifier();
  return word ? std::optional(lower_case(*word)) : std::nullopt;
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
  auto found = std::ranges::find(choices, *word);
  if (found == choices.end()) found = std::ranges::find(choices, folded(*word), folded);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  fault_unknown(*word, choices, kind);
  return std::nullopt;
}

}  // namespace vedette
