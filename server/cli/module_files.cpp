#include "server/cli/module_files.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "rules/formats/archive/zip_archive.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"
#include "server/files/saving.hpp"

namespace vedette::cli {
namespace {

void print_findings(const SourceFile& file, const ImportedModule& module) {
  std::string text = fmt::format("{}: {}.\n", printable(file.name), module.summary);
  const auto add = [&](std::string_view heading, const std::vector<std::string>& lines) {
    if (!lines.empty()) text += fmt::format("{}:\n", heading);
    for (const std::string& line : lines) text += fmt::format("  {}\n", line);
  };
  add("Guessed", module.guesses);
  add("Left out", module.omissions);
  if (module.setups.size() > 1) text += "--setup NAME chooses another set-up. ";
  fmt::print(stderr,
             "{}To correct the guesses with the pictures in view, drop the module on the lobby.\n",
             text);
}

/// A name that is not taken, so that no file is ever overwritten.
std::string folder_for_pictures(const std::filesystem::path& output) {
  const std::string stem = output.stem().string() + "-pictures";
  std::string name = stem;
  std::error_code ignored;
  for (int number = 2; exists(symlink_status(output.parent_path() / name, ignored)); ++number)
    name = fmt::format("{}-{}", stem, number);
  return name;
}

}  // namespace

bool is_a_module(const SourceFile& file) {
  return is_a_zip(file.text) || lower_case(file.name).ends_with(".vmod");
}

ImportedModule import_module_file(const SourceFile& file, const MapFile& options,
                                  ModuleSettings settings) {
  constexpr std::size_t large_bytes = 16U << 20U;
  if (!options.legend.empty() || options.as_table || options.width || !options.layers.empty())
    throw InputError("vedette: --legend, --layer, --table and --width are not for a VASSAL module");
  settings.setup = options.setup;
  settings.board = options.board;
  if (file.text.size() > large_bytes)
    settings.on_stage = [](std::string_view stage) { fmt::print(stderr, "{}...\n", stage); };
  ImportedModule module = import_module(file.name, file.text, settings);
  print_findings(file, module);
  return module;
}

void write_module_scenario(const SourceFile& file, const MapFile& options, ModuleSettings settings,
                           const std::string& output) {
  namespace fs = std::filesystem;
  if (output.empty() || output == "-")
    throw InputError(
        "vedette: a module's pictures go beside its scenario; name that, as in -o game.toml");
  const std::string name = folder_for_pictures(output);
  const fs::path beside = fs::path(output).parent_path();
  settings.picture_folder = name + "/";
  const ImportedModule module = import_module_file(file, options, std::move(settings));
  std::error_code error;
  if (!module.pictures.empty() && !fs::create_directory(beside / name, error)) {
    throw InputError(fmt::format("{}: cannot make this folder: {}",
                                 printable((beside / name).string()), error.message()));
  }
  try {
    for (const SourceFile& picture : module.pictures)
      save((beside / picture.name).string(), picture.text);
    save(output, module.scenario);
  } catch (const InputError&) {
    if (!module.pictures.empty()) fs::remove_all(beside / name, error);
    throw;
  }
}

}  // namespace vedette::cli
