#pragma once

#include <fmt/format.h>

#include "rules/formats/map/pixels.hpp"
#include "rules/formats/vassal/module_import.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/worlds/module_sketch.hpp"

namespace vedette::test {

using Colour = std::array<int, 3>;

/// A module, imported and then read as any scenario is.
struct Imported {
  explicit Imported(const ModuleSketch& sketch, const ModuleSettings& settings = {})
      : module(import_module("m.vmod", sketch.zip(), settings)) {
    for (const SourceFile& picture : module.pictures) pictures[picture.name] = picture.text;
    scenario = read_among(module.scenario, pictures);
  }

  /// Such as "Pikes northmarch 0203" or "Guns southmarch tray", sorted.
  Lines units() const {
    Lines lines;
    for (UnitIndex unit = 0; unit < scenario->opening.size(); ++unit) {
      const Counter& counter = scenario->opening[unit];
      lines.push_back(fmt::format("{} {} {}", scenario->roster.cards[unit].name,
                                  scenario->sides[counter.side].id,
                                  counter.on_board ? scenario->board().label(counter.at) : "tray"));
    }
    std::ranges::sort(lines);
    return lines;
  }

  const UnitCard& card(const std::string& id) const {
    return scenario->roster.cards[scenario->roster.by_id.at(id)];
  }

  Pixels pixels(const std::string& picture_id) const {
    const auto file = std::ranges::find(scenario->pictures, picture_id, &PictureFile::id);
    REQUIRE(file != scenario->pictures.end());
    return pixels_of(file->bytes, read_picture_header(file->bytes).value(), true).value();
  }

  std::string guesses() const { return fmt::to_string(fmt::join(module.guesses, "\n")); }
  std::string omissions() const { return fmt::to_string(fmt::join(module.omissions, "\n")); }

  ImportedModule module;
  Folder pictures;
  std::shared_ptr<const Scenario> scenario;
};

/// To the nearest of 0 and 255, so that a JPEG's errors do not count.
inline Colour colour_at(const Pixels& pixels, std::size_t x, std::size_t y) {
  const unsigned char* pixel = &pixels.bytes.at((y * pixels.width + x) * 3);
  return {pixel[0] / 128 * 255, pixel[1] / 128 * 255, pixel[2] / 128 * 255};
}

inline std::string refusal_of(const std::string& bytes, const ModuleSettings& settings = {}) {
  return faults_from([&] { import_module("m.vmod", bytes, settings); });
}

inline ModuleSettings choosing(const std::string& setup, const std::string& board = "") {
  ModuleSettings settings;
  settings.setup = setup;
  settings.board = board;
  return settings;
}

inline constexpr Colour scarlet{255, 0, 0};
inline constexpr Colour green{0, 255, 0};
inline constexpr Colour azure{0, 0, 255};

inline std::string patch(Colour colour, std::size_t width = 40, std::size_t height = 40) {
  const auto byte = [&](std::size_t channel) {
    return static_cast<unsigned char>(colour.at(channel));
  };
  return png_of(width, height, {byte(0), byte(1), byte(2), 255});
}

}  // namespace vedette::test
