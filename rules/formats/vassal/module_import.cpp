#include "rules/formats/vassal/module_import.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/formats/vassal/board_painter.hpp"
#include "rules/formats/vassal/limits.hpp"
#include "rules/formats/vassal/markers.hpp"
#include "rules/formats/vassal/muster.hpp"
#include "rules/formats/vassal/owners.hpp"
#include "rules/formats/vassal/report.hpp"
#include "rules/formats/vassal/scenery.hpp"
#include "rules/formats/vassal/setups.hpp"
#include "rules/formats/vassal/units.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace vassal {
namespace {

/// Short of a scenario's limit, to leave room for counters that a person adds.
constexpr std::size_t bytes_for_pictures = 72U << 20U;

/// It is in a folder if someone has unpacked the module, and zipped it again.
std::string build_file_in(const ZipArchive& archive) {
  std::optional<std::string> found;
  for (const auto& [name, entry] : archive.entries()) {
    const std::string_view last = std::string_view(name).substr(name.rfind('/') + 1);
    if (last != "buildFile.xml" && last != "buildFile") continue;
    const bool is_better = !found || name == *found + ".xml" ||
                           std::ranges::count(name, '/') < std::ranges::count(*found, '/');
    if (is_better) found = name;
  }
  if (found) return *found;
  if (archive.entries().contains("savedGame"))
    throw Refusal("this is a saved game; use the .vmod file of its module");
  for (const auto& [name, entry] : archive.entries()) {
    if (lower_case(name).ends_with(".vmod"))
      throw Refusal(fmt::format("this holds the module {}; unpack it, and use that", quote(name)));
  }
  throw Refusal("this zip file is not a VASSAL module, since it has no buildFile.xml");
}

std::string heading_for(const Module& module, const Choice& setup, const Surface& surface,
                        const ModuleSettings& settings) {
  std::string title = tidy_name(module.name, 90);
  if (!setup.chosen.empty()) title += (title.empty() ? "" : ": ") + tidy_name(setup.chosen, 100);
  std::vector<std::string> rules = settings.rules;
  if (rules.empty()) rules.emplace_back(surface.is_a_table() ? "plain-table" : "plain");
  for (std::string& name : rules) name = toml_text(name);
  return fmt::format("format = 1\ntitle = {}\n{}free_play = true\n\n",
                     toml_text(title.empty() ? "Untitled" : title),
                     rules.size() == 1 ? "rules = " + rules[0] + "\n" : toml_list("rules", rules));
}

std::string picture_toml(const std::string& file, const BoardPicture& picture,
                         const Surface& surface) {
  const Pixel from = picture.pixel_at(surface.anchors().first);
  const Pixel to = picture.pixel_at(surface.anchors().second);
  std::string toml = fmt::format("\n[map.picture]\nfile = {}\n", toml_text(file));
  // A map with next to no width or depth gives no scale.
  if (std::min(to.x - from.x, to.y - from.y) < 2) return toml;
  return toml + fmt::format("from = [{:.1f}, {:.1f}]\nto = [{:.1f}, {:.1f}]\n", from.x, from.y,
                            to.x, to.y);
}

std::string sides_toml(const std::vector<std::string>& names, const std::vector<std::string>& ids,
                       const WrittenUnits& units, const Surface& surface) {
  std::string toml;
  for (std::size_t side = 0; side < ids.size(); ++side) {
    toml += fmt::format("\n[[side]]\nid = {}\nname = {}\n", toml_text(ids[side]),
                        toml_text(names[side]));
  }
  const std::string everywhere = surface.whole_zone(units.sides_with_a_tray.size());
  for (const std::string& id : units.sides_with_a_tray) {
    if (everywhere.empty()) break;
    toml += fmt::format("\n[[zone]]\nid = {}\nside = {}\nsetup = \"entry\"\n{}",
                        toml_text(id + "-entry"), toml_text(id), everywhere);
  }
  return toml;
}

/// What is written must play, and a limit of scenarios may yet stand in the way.
void check_scenario(const ImportedModule& imported, const ModuleSettings& settings) try {
  std::map<std::string_view, const SourceFile*> files;
  for (const SourceFile& picture : imported.pictures) files[picture.name] = &picture;
  read_scenario({"", imported.scenario}, settings.find_rules, [&](const std::string& name) {
    return files.contains(name) ? std::optional(*files.at(name)) : std::nullopt;
  });
} catch (const InputError& error) {
  const std::string_view first = lines_of(error.what()).at(0);
  throw Refusal(fmt::format("it would not make a scenario: {}", first.substr(first.find(' ') + 1)));
}

ImportedModule import_from(const ZipArchive& archive, const ModuleSettings& settings) {
  settings.on_stage("Reading the module");
  const std::string build_file = build_file_in(archive);
  const std::string root = build_file.substr(0, build_file.rfind('/') + 1);
  PieceReader reader;
  const Module module = read_build_file(archive.read(build_file, largest_build_file_bytes), reader);
  Findings findings;
  Images images(archive, root);
  Choice setup;
  Choice board;
  settings.on_stage("Reading the set-up");
  const auto game = open_setup(module, archive, root, settings.setup, reader, setup, findings);
  Layout layout = choose_layout(module, game, settings.board, images, board, findings);
  std::vector<Counter> counters = muster(module, game, layout, findings);
  for (Counter& counter : counters) exclude_if_no_unit(counter);
  const std::vector<std::string> sides = guess_owners(module.players, counters, images, findings);
  exclude_other_armies(counters);
  report_counters(counters, sides, findings);

  settings.on_stage("Making the map's picture");
  // Before its hexes are counted, so that a picture that is too large is refused as such.
  for (const PlacedBoard& each : layout.boards()) images.require(each.board->image);
  Surface surface(layout, counters, images, findings);
  const std::vector<Piece> scenery = scenery_among(counters, surface);
  std::optional<BoardPicture> picture = paint_boards(surface.boards(), scenery, images);
  settings.on_stage("Making the counters' pictures");
  const std::vector<std::string> ids = ids_for(sides, "side");
  WrittenUnits units =
      write_units(counters, ids, surface, images,
                  bytes_for_pictures - (picture ? picture->bytes.size() : 0), settings, findings);
  report_behaviour(module, reader, findings);

  ImportedModule imported;
  imported.map = surface.toml();
  if (!surface.is_a_table() && settings.rules.empty())
    imported.map += terrain_of(scenery, surface, findings);
  imported.scenario = heading_for(module, setup, surface, settings) + imported.map;
  imported.pictures = std::move(units.pictures);
  if (picture) {
    const std::string file =
        settings.picture_folder + (picture->bytes.starts_with("\xff\xd8") ? "map.jpg" : "map.png");
    imported.scenario += picture_toml(file, *picture, surface);
    imported.pictures.push_back({file, std::move(picture->bytes)});
  }
  imported.scenario += sides_toml(sides, ids, units, surface) + units.toml;
  imported.summary = fmt::format("{}, and {} with {} on the map", surface.size(),
                                 counted(units.count, "unit"), units.on_map);
  imported.guesses = std::move(findings.guesses);
  imported.omissions = std::move(findings.omissions);
  imported.setups = std::move(setup.names);
  imported.setup = std::move(setup.chosen);
  imported.boards = std::move(board.names);
  imported.board = std::move(board.chosen);
  imported.spare_units = std::move(units.spare_toml);
  imported.counters = std::move(units.kinds);
  settings.on_stage("Checking the scenario");
  check_scenario(imported, settings);
  return imported;
}

}  // namespace
}  // namespace vassal

ImportedModule import_module(const std::string& name, std::string_view bytes,
                             const ModuleSettings& settings) try {
  if (bytes.size() > largest_module_bytes) {
    throw vassal::Refusal(
        fmt::format("this is over the limit of {} MiB for a module", largest_module_bytes >> 20U));
  }
  if (!is_a_zip(bytes)) throw vassal::Refusal("this is not a VASSAL module, which is a zip file");
  return vassal::import_from({name, bytes, {vassal::most_entries, vassal::most_unpacked_bytes}},
                             settings);
} catch (const vassal::Refusal& refusal) {
  throw InputError(fmt::format("{}:1:1: {}", printable(name), refusal.what()));
}

}  // namespace vedette
