#include "server/files/disk.hpp"

#include <array>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <set>

#include <fmt/core.h>

#include "rules/formats/ruleset/rule_file.hpp"
#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"

namespace vedette {
namespace {

namespace fs = std::filesystem;

struct PathsRead {
  std::mutex mutex;
  std::set<fs::path> paths;
};

PathsRead& paths_read() {
  static PathsRead read;
  return read;
}

void note_read(const fs::path& path) {
  const std::scoped_lock lock(paths_read().mutex);
  paths_read().paths.insert(path);
}

/// Nothing if there is no such file. Stops just past the size limit, so that the parser rejects it.
std::optional<SourceFile> read_file(const fs::path& path,
                                    std::size_t most_bytes = largest_packed_bytes) {
  std::error_code ignored;
  if (!fs::exists(path, ignored) || fs::is_directory(path, ignored)) return std::nullopt;
  note_read(path);
  std::ifstream stream(path, std::ios::binary);
  SourceFile file{path.string(), ""};
  std::array<char, 65536> block{};
  while (stream && file.text.size() <= most_bytes) {
    stream.read(block.data(), block.size());
    file.text.append(block.data(), static_cast<std::size_t>(stream.gcount()));
  }
  if (!stream.is_open() || stream.bad()) {
    throw InputError(fmt::format("{}: cannot read it: {}", printable(file.name),
                                 std::generic_category().message(errno)));
  }
  return file;
}

SourceFile open_named(const std::string& name, std::span<const BundledFile> bundled,
                      std::string_view kind) {
  if (auto file = read_file(name)) return std::move(*file);
  if (auto file = find_bundled(bundled, name)) return std::move(*file);
  throw InputError(fmt::format("{}: there is no such file, and no bundled {} of that name; {}",
                               printable(name), kind, suggestion_for(name, names_of(bundled))));
}

}  // namespace

SourceFile open_scenario(const std::string& name_or_path) {
  return open_named(name_or_path, bundled_scenarios(), "scenario");
}

SourceFile open_rules(const std::string& name_or_path) {
  auto part = find_bundled(bundled_rule_parts(), name_or_path);
  if (part && !read_file(name_or_path)) return std::move(*part);
  return open_named(name_or_path, bundled_rules(), "rule set");
}

SourceFile open_file(const std::string& path) {
  if (auto file = read_file(path)) return std::move(*file);
  throw InputError(printable(path) + ": there is no such file");
}

SourceFile open_map(const std::string& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (!error && size > largest_module_bytes) {
    throw FileTooLarge(
        fmt::format("{}:1:1: this is over the limit of {} MiB for a module, and {} MiB for a map",
                    printable(path), largest_module_bytes >> 20U, largest_file_bytes >> 20U));
  }
  if (auto file = read_file(path, largest_module_bytes)) return std::move(*file);
  throw InputError(printable(path) + ": there is no such file");
}

bool has_been_read(const std::string& path) {
  std::error_code ignored;
  const std::scoped_lock lock(paths_read().mutex);
  return std::ranges::any_of(paths_read().paths, [&](const fs::path& each) {
    return fs::equivalent(path, each, ignored);
  });
}

std::string open_game_file(const std::string& path) {
  // Protobuf's limit on the size of a message.
  constexpr std::size_t largest_game_bytes = std::size_t{1} << 31U;
  if (auto file = read_file(path, largest_game_bytes)) return std::move(file->text);
  throw InputError(printable(path) + ": there is no such file");
}

FindFile files_beside(const std::string& path) {
  return [folder = fs::path(path).parent_path()](std::string name) -> std::optional<SourceFile> {
    std::error_code ignored;
    if (!fs::exists(folder / name, ignored)) std::ranges::replace(name, '\\', '/');
    // An untrusted file could name a pipe or a terminal, and reading that would never end.
    if (!fs::is_regular_file(folder / name, ignored)) return std::nullopt;
    return read_file(folder / name);
  };
}

FindRules rules_beside(const std::string& path) {
  return [beside = files_beside(path)](const std::string& name) {
    auto bundled = find_bundled_rules(name);
    return bundled ? bundled : beside(name);
  };
}

FindRules rules_among(const std::vector<std::string>& paths) {
  std::map<std::string, SourceFile> files;
  for (const std::string& path : paths) {
    const std::string name = fs::path(path).filename();
    const auto file = read_file(path);
    if (!file) throw InputError(printable(path) + ": there is no such rule file");
    if (files.try_emplace(name, SourceFile{name, file->text}).second) continue;
    throw InputError(fmt::format("vedette: two rule files are called {}; rename one", quote(name)));
  }
  FindRules find = [files](const std::string& name) {
    const auto found = files.find(name.substr(name.rfind('/') + 1));
    const auto bundled = find_bundled_rules(name);
    return bundled || found == files.end() ? bundled : found->second;
  };
  for (const auto& [name, file] : files) read_rule_file(file, find);
  return find;
}

std::shared_ptr<const Scenario> load_scenario(const std::string& name_or_path) {
  return read_scenario(open_scenario(name_or_path), rules_beside(name_or_path),
                       files_beside(name_or_path));
}

std::string packed_scenario(const std::string& name_or_path) {
  return pack_scenario(open_scenario(name_or_path), rules_beside(name_or_path),
                       files_beside(name_or_path));
}

}  // namespace vedette
