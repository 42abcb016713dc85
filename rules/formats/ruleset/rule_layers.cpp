#include "rules/formats/ruleset/rule_layers.hpp"

#include <fmt/core.h>

#include "rules/formats/bundled.hpp"
#include "rules/formats/common_keys.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_layers = 8;

const Vocabulary<Need>& need_names() {
  static const Vocabulary<Need> vocabulary{{"table", "night"}};
  return vocabulary;
}

/// A rule file, and the folder from which the paths in it start.
struct FoundRules {
  SourceFile file;
  std::string folder;
};

std::optional<FoundRules> find_named_rules(const TomlValue& value, const std::string& folder,
                                           const FindRules& find_rules) {
  const auto name = value.text(4096);
  if (!name) return std::nullopt;
  const bool is_a_path = name->find_first_of("./") != std::string::npos;
  std::string path = name->substr(name->starts_with("./") && !folder.empty() ? 2 : 0);
  if (is_a_path && !name->starts_with('/')) path.insert(0, folder);
  if (auto found = find_rules(path))
    return FoundRules{std::move(*found), path.substr(0, path.rfind('/') + 1)};
  if (is_a_path) {
    value.fault(fmt::format(
        "cannot read the rule file {}; a path starts from the folder of the file that "
        "names it, and a server has only the bundled rule sets and those given to its --rules",
        quote(*name)));
    return std::nullopt;
  }
  const auto keyword = value.keyword();
  if (!keyword) return std::nullopt;
  if (auto found = find_rules(*keyword)) return FoundRules{std::move(*found), ""};
  value.fault_unknown(*keyword, names_of(bundled_rules()), "rule set");
  return std::nullopt;
}

void read_heading(const TomlValue& root, RuleSource& source) {
  if (source.layers.empty()) {
    source.name = root["name"].required(R"("our-rules")").keyword().value_or("");
    source.title = root["title"].text().value_or(source.name);
  }
  const bool is_add_on = root["add_on"].boolean().value_or(false);
  source.is_add_on = source.is_add_on || is_add_on;
  source.needs = source.needs | root["needs"].tags(need_names(), "need");
  if (is_add_on) root["tested_on"].required(R"("miniatures")");
  if (source.tested_on.empty()) source.tested_on = root["tested_on"].text().value_or("");
  if (!is_add_on && !root["extends"] && !root["board"] && !root["phases"] && !root["sight"]) {
    root.fault(
        R"(this is not a whole rule set; to change one, add a line such as extends = "miniatures")");
  }
  if (is_add_on && root["board"])
    root["board"].fault("an add-on takes its base's board; remove this line");
}

RuleSource gather_layers(FoundRules top, const FindRules& find_rules) {
  RuleSource source;
  for (std::optional<FoundRules> next = std::move(top); next;) {
    TomlFile file(next->file);
    check_format(file);
    read_heading(file.root(), source);
    source.layers.insert(source.layers.begin(), std::move(next->file));
    const TomlValue extends = file.root()["extends"];
    if (extends && source.layers.size() == most_layers) {
      extends.fault(fmt::format(
          "rule files extend each other at most {} deep; do these go round in a circle?",
          most_layers));
    }
    file.throw_if_faulty();
    next = find_named_rules(extends, next->folder, find_rules);
    file.throw_if_faulty();
  }
  return source;
}

}  // namespace

std::optional<RuleSource> gather_named_rules(const TomlValue& name, const FindRules& find_rules) {
  auto found = find_named_rules(name, "", find_rules);
  return found ? std::optional(gather_layers(std::move(*found), find_rules)) : std::nullopt;
}

std::vector<RuleSource> gather_for_testing(const SourceFile& source, const FindRules& find_rules) {
  std::vector<RuleSource> sources{gather_layers({source, ""}, find_rules)};
  if (!sources.front().is_add_on) return sources;
  const std::string base_name = sources.front().tested_on;
  if (auto found = find_rules(base_name))
    sources.insert(sources.begin(), gather_layers({std::move(*found), ""}, find_rules));
  if (sources.size() == 2 && !sources.front().is_add_on) return sources;
  throw InputError(fmt::format("{}: there is no base rule set {}; name one in tested_on",
                               printable(source.name), quote(base_name)));
}

std::unique_ptr<TomlFile> merged(std::span<const RuleSource> sources) {
  constexpr std::array<std::string_view, 4> vocabularies{"traits", "conditions", "hexsides",
                                                         "assumes"};
  constexpr std::array<std::string_view, 7> heading{"expect", "add_on", "needs",  "tested_on",
                                                    "name",   "title",  "extends"};
  std::unique_ptr<TomlFile> file;
  for (const RuleSource& source : sources) {
    // Add-ons' heading keys are ignored, so the merged file keeps the base's name.
    const auto ignored = std::span(heading).first(&source == sources.data() ? 1 : heading.size());
    for (const SourceFile& layer : source.layers) {
      if (file) {
        file->lay_over(layer, vocabularies, ignored);
      } else {
        file = std::make_unique<TomlFile>(layer);
      }
    }
  }
  return file;
}

std::optional<std::string> what_is_lacking(const RuleSource& add_on, const RuleSet& base) {
  if (add_on.needs.has(Need::table) && !base.table) {
    return fmt::format("{} needs a free-measure table, and {} is played on hexes", add_on.name,
                       base.name);
  }
  if (add_on.needs.has(Need::night) && base.night.empty()) {
    return fmt::format("{} needs a base with night ranges, and {} has none", add_on.name,
                       base.name);
  }
  return std::nullopt;
}

}  // namespace vedette
