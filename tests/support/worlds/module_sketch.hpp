#pragma once

// Writes VASSAL modules and other zip files, for tests and fuzzers to read.

#include <array>
#include <map>
#include <string>
#include <vector>

namespace vedette::test {

std::string zip_of(const std::map<std::string, std::string>& entries);
/// Of one colour, in RGBA.
std::string png_of(std::size_t width, std::size_t height, std::array<unsigned char, 4> colour);

struct PieceTrait {
  PieceTrait(std::string its_type, std::string its_state = "")
      : type(std::move(its_type)), state(std::move(its_state)) {}

  std::string type;
  std::string state;
};

/// "+/ID/TYPE/STATE", from the outermost trait to the innermost.
std::string piece_text(const std::vector<PieceTrait>& traits, const std::string& id = "null");
PieceTrait basic_piece(const std::string& name, const std::string& image = "",
                       const std::string& state = "null;0;0;");
PieceTrait marked(const std::string& key, const std::string& value);
PieceTrait layer_trait(const std::string& name, const std::string& images, int level,
                       const std::string& offset = "0;0");

/// `kind` is a class's name after "VASSAL.build.".
std::string element(const std::string& kind, const std::string& attributes,
                    const std::string& inside = "");
std::string slot_of(const std::vector<PieceTrait>& traits, const std::string& id = "");
std::string board_of(const std::string& attributes, const std::string& inside);
/// With no numbering if `numbering` is "none".
std::string hex_grid_of(const std::string& attributes, const std::string& numbering = "");
std::string zone_of(const std::string& attributes, const std::string& inside = "");
std::string zoned_grid_of(const std::string& inside);
/// A .vsav file, scrambled as VASSAL does it.
std::string saved_game_of(const std::vector<std::string>& commands);

/// By default: hexes 60 by 70 pixels from 0101 at (30, 35), on a board of 600 by 400.
struct ModuleSketch {
  std::vector<std::string> players{"Northmarch", "Southmarch", "Solitaire"};
  std::string map_attributes;
  std::string boards = board_of("name='Field' width='600' height='400'",
                                hex_grid_of("dx='60' dy='70' x0='30' y0='35'", "stagger='false'"));
  /// Within the main map.
  std::string stacks;
  std::string rest;
  std::map<std::string, std::string> files;

  ModuleSketch& stack(const std::string& attributes, const std::vector<PieceTrait>& traits);
  /// A counter whose property "Side" names its side.
  ModuleSketch& unit(const std::string& name, const std::string& side, double x, double y);
  ModuleSketch& prototype(const std::string& name, std::vector<PieceTrait> traits);
  ModuleSketch& folder(const std::string& name, const std::string& slots);
  ModuleSketch& setup(const std::string& name, const std::vector<std::string>& commands);

  std::string xml() const;
  std::string zip() const;
};

}  // namespace vedette::test
