#include "rules/formats/import/map_import.hpp"

#include <fmt/core.h>

#include "rules/formats/import/conversion.hpp"
#include "rules/formats/import/megamek.hpp"
#include "rules/formats/import/tiled_map.hpp"
#include "rules/formats/map/picture_header.hpp"
#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/text/decoding.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

class Importer {
 public:
  Importer(const SourceFile& source, const ImportSettings& settings)
      : source_(source),
        settings_(settings),
        where_(printable(source.name) + ":1:1"),
        wants_a_table_(settings.as_table || settings.width ||
                       (settings.rules && settings.rules->table)) {}

  ImportedMap from_megamek(std::string_view text) {
    if (wants_a_table_) refuse("a MegaMek board has hexes, and cannot be a table");
    if (!settings_.layers.empty()) refuse("a MegaMek board has no layers; leave out --layer");
    convert_for(read_megamek_board(source_.name, text), {"tactical-hex"});
    return finished();
  }

  ImportedMap from_tiled(TiledMap& map) {
    const bool has_hexes = map.orientation() == "hexagonal";
    if (has_hexes && !wants_a_table_) {
      convert_for(read_tiled_hexes(map), {"operational-hex", "tactical-hex"});
      return finished();
    }
    const bool is_square = map.orientation() == "orthogonal";
    const bool may_be_a_table = wants_a_table_ || !settings_.rules;
    if ((has_hexes || is_square) && may_be_a_table) {
      convert_for(read_tiled_table(map), {"miniatures"});
      if (wants_a_table_ || best_fit_ > 0) return finished();
    }
    map.document().refuse(
        map.document().root(),
        fmt::format("this map's orientation is {}{}, and tiles are imported only from a hexagonal "
                    "one; {}",
                    quote(map.orientation()), is_square ? ", a square grid" : "",
                    is_square ? "to make a table of its polygons, give them a terrain for a class, "
                                "or pass --table"
                              : "choose that in Tiled's Map Properties"));
  }

  [[noreturn]] void refuse(std::string_view message) const {
    throw InputError(fmt::format("{}: {}", where_, message));
  }

 private:
  /// Converts for the requested rule set, or the best of `usual_rules` that the legend allows.
  template <class Foreign>
  void convert_for(const Foreign& foreign, std::initializer_list<const char*> usual_rules) {
    std::vector<RuleSet> candidates;
    if (settings_.rules) candidates.push_back(*settings_.rules);
    for (const char* name : usual_rules) {
      if (!settings_.rules) candidates.push_back(read_rule_file(find_bundled_rules(name).value()));
    }
    if (candidates[0].table.has_value() != std::is_same_v<Foreign, ForeignTable>) {
      refuse(fmt::format("{} is played on hexes, and not on a table", candidates[0].name));
    }
    std::string faults;
    for (const RuleSet& rules : candidates) {
      try {
        TerrainMapping mapping(rules.movement_costs.terrain, settings_.legend);
        keep_if_best(convert(foreign, rules, mapping, settings_, where_), rules, mapping);
      } catch (const InputError& error) {
        if (faults.empty()) faults = error.what();
      }
    }
    if (best_) return;
    if (candidates.size() == 1) throw InputError(faults);
    throw InputError(fmt::format("{}\nvedette: that is for {}; name another rule set with --rules",
                                 faults, candidates[0].name));
  }

  void keep_if_best(const Conversion& conversion, const RuleSet& rules,
                    const TerrainMapping& mapping) {
    if (best_ && conversion.fit <= best_fit_) return;
    best_fit_ = conversion.fit;
    const std::string heading =
        fmt::format("{}: {}, with the terrain of {}{}.\n", printable(source_.name), conversion.size,
                    rules.name, settings_.rules ? "" : " (--rules names another)");
    best_ = {conversion.toml,    heading + conversion.report(mapping),
             rules.name,         conversion.size,
             conversion.placed,  conversion.left_out,
             conversion.unnamed, {}};
  }

  ImportedMap finished() {
    if (best_->toml.size() > largest_file_bytes) {
      refuse(fmt::format("the map would be over a scenario's limit of {} MiB; import a part of it",
                         largest_file_bytes >> 20U));
    }
    return std::move(*best_);
  }

  const SourceFile& source_;
  const ImportSettings& settings_;
  std::string where_;
  bool wants_a_table_;
  std::optional<ImportedMap> best_;
  std::size_t best_fit_ = 0;
};

}  // namespace

ImportedMap import_map(const SourceFile& source, const FindFile& find_file,
                       const ImportSettings& settings) {
  Importer importer(source, settings);
  if (read_picture_header(source.text)) {
    importer.refuse(
        "this is a picture; lay it under a map with [map.picture], or trace it in the "
        "lobby's editor");
  }
  const std::string text = text_in(source);
  if (trimmed(text).starts_with('<') || trimmed(text).starts_with('{')) {
    TiledMap map(source, find_file, settings.layers);
    ImportedMap imported = importer.from_tiled(map);
    imported.hidden_layers = map.hidden_layers();
    return imported;
  }
  if (is_a_megamek_board(text)) return importer.from_megamek(text);
  importer.refuse(
      fmt::format("this is {}, and not a Tiled map (.tmx, .tmj or .json) or a MegaMek .board",
                  trimmed(text).empty() ? "empty" : "some other text"));
}

}  // namespace vedette
