#include "rules/formats/rule_listing.hpp"

#include <fmt/format.h>

namespace vedette {
namespace {

/// A value that is yet to be listed.
struct Unlisted {
  std::string name;
  TomlValue value;
  /// The layer whose values here are assumed, if any's are.
  std::optional<std::uint32_t> assuming;
};

std::string shown_on_one_line(const TomlValue& value) {
  std::string line;
  for (const TomlValue& item : value.list()) line += (line.empty() ? "" : ", ") + item.as_shown();
  return line;
}

bool is_flagged(const TomlValue& table) {
  return table["assumed"] && table["assumed"].as_shown() == "true";
}

/// Gives what is in it, if it is a table.
std::vector<Unlisted> list_or_open(const Unlisted& next, std::vector<Setting>& settings) {
  const auto& [name, value, assuming] = next;
  std::vector<Unlisted> children;
  if (value["value"] && !value["value"].is_table()) {
    settings.push_back({name, value["value"].as_shown(), is_flagged(value)});
  } else if (!value.is_table()) {
    settings.push_back({name, shown_on_one_line(value), assuming == value.layer()});
  } else {
    const auto within = is_flagged(value) ? value["assumed"].layer() : assuming;
    for (const auto& [key, child] : value.entries()) {
      if (key.key() == "assumed" || (name.empty() && key.key() == "expect")) continue;
      children.push_back({name.empty() ? key.key() : name + "." + key.key(), child, within});
    }
    if (children.empty()) settings.push_back({name, "", false});
  }
  return children;
}

std::vector<Setting> flattened(const Unlisted& top) {
  std::vector<Setting> settings;
  std::vector<Unlisted> pending{top};
  while (!pending.empty()) {
    const Unlisted next = pending.back();
    pending.pop_back();
    const std::vector<Unlisted> children = list_or_open(next, settings);
    pending.insert(pending.end(), children.rbegin(), children.rend());
  }
  return settings;
}

/// "range 9; when unit = recon and light = day".
Setting line_for_row(const std::string& id, const TomlValue& row) {
  Setting line{"rule." + id, "", false};
  std::map<std::string, std::vector<std::string>> parts;
  for (const auto& [name, value, assumed] : flattened({"", row, {}})) {
    const std::string head = name.substr(0, name.find('.'));
    const bool is_a_clause = head == "when" || head == "unless";
    // Clauses that only name things are the rule's meaning, and not a number that it lacks.
    const std::string key = is_a_clause ? name.substr(name.find('.') + 1) : name;
    const bool is_marked = assumed && (!is_a_clause || key == "within" || key == "beyond" ||
                                       key == "spent_over" || key == "levels_above");
    parts[is_a_clause ? head : ""].push_back(fmt::format(
        "{} = {}{}{}", key, value, is_marked ? " " : "", is_marked ? assumed_mark : ""));
    line.assumed = line.assumed || is_marked;
  }
  line.value = fmt::to_string(fmt::join(parts[""], ", "));
  if (parts.contains("when"))
    line.value += fmt::format("; when {}", fmt::join(parts["when"], " and "));
  if (parts.contains("unless"))
    line.value += fmt::format("; unless {}", fmt::join(parts["unless"], " or "));
  return line;
}

}  // namespace

std::vector<Setting> settings_in(const TomlValue& root) {
  std::vector<Setting> settings = flattened({"", root, {}});
  std::erase_if(settings, [](const Setting& each) {
    return each.name.starts_with("rule.") || each.name == "assumes";
  });
  for (const TomlValue& each : root["assumes"].list())
    settings.push_back({"assumes", each.as_shown(), true});
  for (const auto& [id, row] : root["rule"].entries()) {
    settings.push_back(line_for_row(id.key(), row));
  }
  return settings;
}

}  // namespace vedette
