#include "tests/support/worlds/module_sketch.hpp"

#include <fmt/core.h>
#include <zip.h>

#include "rules/formats/map/pixels.hpp"

namespace vedette::test {
namespace {

/// Joins as VASSAL does.
std::string sequence_of(const std::vector<std::string>& items, char delimiter) {
  std::string text;
  for (const std::string& item : items) {
    if (&item != items.data()) text += delimiter;
    const bool needs_quotes =
        item.ends_with('\\') || (item.starts_with('\'') && item.ends_with('\''));
    for (const char letter : needs_quotes ? '\'' + item + '\'' : item) {
      if (letter == delimiter) text += '\\';
      text += letter;
    }
  }
  return text;
}

std::string nested_sequence_of(const std::vector<std::string>& items, char delimiter) {
  std::string text = items.back();
  for (auto outer = items.rbegin() + 1; outer != items.rend(); ++outer)
    text = sequence_of({*outer, text}, delimiter);
  return text;
}

std::string as_xml_text(const std::string& text) {
  std::string escaped;
  for (const char letter : text)
    escaped +=
        letter == '&' || letter == '<' ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
  return escaped;
}

}  // namespace

std::string zip_of(const std::map<std::string, std::string>& entries) {
  zip_source_t* whole = zip_source_buffer_create(nullptr, 0, 0, nullptr);
  zip_source_keep(whole);
  zip_t* archive = zip_open_from_source(whole, ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : entries) {
    const auto index = zip_file_add(archive, name.c_str(),
                                    zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    // Setting up to deflate takes longer than all else, for a small entry.
    zip_set_file_compression(archive, static_cast<zip_uint64_t>(index),
                             bytes.size() < 4096 ? ZIP_CM_STORE : ZIP_CM_DEFLATE, 1);
  }
  zip_close(archive);
  zip_stat_t facts;
  zip_source_stat(whole, &facts);
  std::string bytes(facts.size, '\0');
  zip_source_open(whole);
  zip_source_read(whole, bytes.data(), bytes.size());
  zip_source_close(whole);
  zip_source_free(whole);
  return bytes;
}

std::string png_of(std::size_t width, std::size_t height, std::array<unsigned char, 4> colour) {
  Pixels pixels{width, height, 4};
  for (std::size_t at = 0; at < pixels.bytes.size(); ++at) pixels.bytes[at] = colour.at(at % 4);
  return as_png(pixels).value();
}

std::string piece_text(const std::vector<PieceTrait>& traits, const std::string& id) {
  std::vector<std::string> types;
  std::vector<std::string> states;
  for (const auto& [type, state] : traits) {
    types.push_back(type);
    states.push_back(state);
  }
  return sequence_of({"+", id, nested_sequence_of(types, '\t'), nested_sequence_of(states, '\t')},
                     '/');
}

PieceTrait basic_piece(const std::string& name, const std::string& image,
                       const std::string& state) {
  return {sequence_of({"piece", "", "", image, name}, ';'), state};
}

PieceTrait marked(const std::string& key, const std::string& value) {
  return {"mark;" + key, value};
}

PieceTrait layer_trait(const std::string& name, const std::string& images, int level,
                       const std::string& offset) {
  return {fmt::format("emb2;;2;;;2;;;2;;;;1;false;{};{};;true;{};;;false;;1;1;{}", offset, images,
                      name, level > 0),
          std::to_string(level)};
}

std::string element(const std::string& kind, const std::string& attributes,
                    const std::string& inside) {
  return fmt::format("<VASSAL.build.{0} {1}>{2}</VASSAL.build.{0}>\n", kind, attributes, inside);
}

std::string slot_of(const std::vector<PieceTrait>& traits, const std::string& id) {
  return element("widget.PieceSlot", "gpid='" + id + "'", as_xml_text(piece_text(traits)));
}

std::string board_of(const std::string& attributes, const std::string& inside) {
  return element("module.map.boardPicker.Board", attributes, inside);
}

std::string hex_grid_of(const std::string& attributes, const std::string& numbering) {
  return element("module.map.boardPicker.board.HexGrid", attributes,
                 numbering == "none"
                     ? ""
                     : element("module.map.boardPicker.board.mapgrid.HexGridNumbering", numbering));
}

std::string zone_of(const std::string& attributes, const std::string& inside) {
  return element("module.map.boardPicker.board.mapgrid.Zone", attributes, inside);
}

std::string zoned_grid_of(const std::string& inside) {
  return element("module.map.boardPicker.board.ZonedGrid", "", inside);
}

std::string saved_game_of(const std::vector<std::string>& commands) {
  constexpr unsigned key = 0xa7;
  std::string scrambled = fmt::format("!VCSK{:02x}", key);
  for (const char letter :
       sequence_of({"begin_save", sequence_of(commands, '\x1b'), "end_save"}, '\x1b'))
    scrambled += fmt::format("{:02x}", static_cast<unsigned char>(letter) ^ key);
  return zip_of({{"savedGame", scrambled}});
}

ModuleSketch& ModuleSketch::stack(const std::string& attributes,
                                  const std::vector<PieceTrait>& traits) {
  stacks += element("module.map.SetupStack", attributes, slot_of(traits));
  return *this;
}

ModuleSketch& ModuleSketch::unit(const std::string& name, const std::string& side, double x,
                                 double y) {
  return stack(fmt::format("x='{:.0f}' y='{:.0f}'", x, y),
               {marked("Side", side), basic_piece(name)});
}

ModuleSketch& ModuleSketch::prototype(const std::string& name, std::vector<PieceTrait> traits) {
  traits.push_back(basic_piece(""));
  rest +=
      element("module.PrototypeDefinition", "name='" + name + "'", as_xml_text(piece_text(traits)));
  return *this;
}

ModuleSketch& ModuleSketch::folder(const std::string& name, const std::string& slots) {
  rest += element("module.PieceWindow", "name='Pieces'",
                  element("widget.PanelWidget", "entryName='" + name + "'", slots));
  return *this;
}

ModuleSketch& ModuleSketch::setup(const std::string& name,
                                  const std::vector<std::string>& commands) {
  rest += element("module.PredefinedSetup",
                  fmt::format("name='{0}' file='{0}.vsav' useFile='true'", name));
  files[name + ".vsav"] = saved_game_of(commands);
  return *this;
}

std::string ModuleSketch::xml() const {
  std::string entries;
  for (const std::string& player : players) entries += "<entry>" + as_xml_text(player) + "</entry>";
  return element("GameModule", "name='The Marches'",
                 element("module.PlayerRoster", "", entries) +
                     element("module.Map", "mapName='Main Map' " + map_attributes,
                             element("module.map.BoardPicker", "", boards) + stacks) +
                     rest);
}

std::string ModuleSketch::zip() const {
  auto entries = files;
  entries["buildFile.xml"] = xml();
  return zip_of(entries);
}

}  // namespace vedette::test
