#include "rules/formats/attachments.hpp"

#include <fmt/core.h>

#include "rules/formats/archive/zip_archive.hpp"
#include "rules/formats/common_keys.hpp"
#include "rules/formats/toml/toml_writing.hpp"
#include "rules/text/base64.hpp"
#include "rules/text/decoding.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_packed_files = 10'000;

std::optional<std::string> read_contents(const TomlValue& table) {
  if (static_cast<bool>(table["text"]) == static_cast<bool>(table["base64"])) {
    if (table) table.fault(R"(a packed file has either "text" or "base64"; give it just one)");
    return std::nullopt;
  }
  const auto encoded = table["base64"].text(largest_packed_bytes);
  if (!encoded) return table["text"].text(largest_file_bytes);
  auto bytes = from_base64(*encoded);
  if (!bytes) table["base64"].fault("this is not Base64; pack the scenario again");
  return bytes;
}

bool fits_a_literal(std::string_view bytes) {
  std::string plain(bytes);
  std::erase_if(plain, [](char byte) { return byte == '\n' || byte == '\t'; });
  return bytes.find("'''") == std::string_view::npos && !bytes.ends_with('\'') &&
         printable(plain) == plain;
}

std::string base64_lines(std::string_view bytes) {
  constexpr std::size_t bytes_per_line = 75;
  std::string lines;
  for (std::size_t start = 0; start < bytes.size(); start += bytes_per_line)
    lines += to_base64(bytes.substr(start, bytes_per_line)) + '\n';
  return lines;
}

}  // namespace

Attachments::Attachments(const TomlValue& tables, FindFile find_file)
    : find_file_(std::move(find_file)) {
  for (const TomlValue& item : at_most(most_packed_files, tables)) {
    const TomlValue table = item.table({"name", "text", "base64"});
    const auto name = table["name"].required(R"("units.csv")").text(longest_path);
    auto contents = read_contents(table);
    if (name && table["base64"].is_text())
      base64_.emplace_back(*name, table["base64"].text(largest_packed_bytes).value_or(""));
    if (!name || files_.try_emplace(*name, std::move(contents).value_or("")).second) continue;
    table["name"].fault(fmt::format("{} is packed twice; remove one", quote(*name)));
  }
}

std::optional<SourceFile> Attachments::packed(const std::string& name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? std::nullopt : std::optional(SourceFile{name, found->second});
}

std::optional<SourceFile> Attachments::open(const TomlValue& path, std::string_view kind) {
  const auto name = path.text(longest_path);
  if (!name) return std::nullopt;
  if (auto file = packed(*name)) return file;
  auto file = find_file_ ? find_file_(*name) : std::nullopt;
  if (file) {
    files_[*name] = file->text;
    loose_.push_back(*name);
  } else if (find_file_) {
    path.fault(fmt::format("cannot read the {} {}; a path starts from the scenario's folder", kind,
                           quote(*name)));
  } else {
    path.fault(
        fmt::format("the {} {} is not in this file, and a server opens no paths; fold it "
                    "in with `vedette pack`",
                    kind, quote(*name)));
  }
  return file;
}

std::optional<SourceFile> Attachments::open_text(const TomlValue& path, std::string_view kind) try {
  auto file = open(path, kind);
  if (!file || is_a_zip(file->text)) return file;
  // A stored game can have a code page only from a release that knew this one alone.
  file->text = text_in(*file, path.is_stored() ? "WINDOWS-1252" : nullptr);
  replace(path, file->text);
  return file;
} catch (const InputError& error) {
  path.relay(error.what());
  return std::nullopt;
}

void Attachments::replace(const TomlValue& path, std::string bytes) {
  const std::string name = path.text(longest_path).value();
  if (path.is_stored() || files_.at(name) == bytes) return;
  files_.at(name) = std::move(bytes);
  replaced_.insert(name);
}

void Attachments::set_apart(const TomlValue& path, std::string bytes) {
  replace(path, std::move(bytes));
  if (!path.is_stored()) set_apart_.insert(path.text(longest_path).value());
}

std::string Attachments::packed_into(std::string_view text, Pictures pictures) const {
  const auto is_left_out = [&](const std::string& name) {
    return pictures == Pictures::left_out && set_apart_.contains(name);
  };
  std::string packed;
  for (const auto& [name, written] : base64_) {
    if (!replaced_.contains(name) && !is_left_out(name)) continue;
    const std::size_t start = text.find(written);
    if (start == std::string::npos) {
      throw InputError(
          fmt::format("the Base64 of {} has escapes in it; pack the scenario again", quote(name)));
    }
    packed += text.substr(0, start);
    text.remove_prefix(start + written.size());
    if (is_left_out(name)) continue;
    const bool has_lines = written.find('\n') != std::string::npos;
    packed += has_lines ? base64_lines(files_.at(name)) : to_base64(files_.at(name));
  }
  packed += text;
  for (const std::string& name : loose_) {
    if (!is_left_out(name)) packed += packed_table(name, files_.at(name));
  }
  return packed;
}

std::string packed_table(const std::string& name, std::string_view bytes) {
  const std::string table = fmt::format("\n[[file]]\nname = {}\n", toml_text(name));
  if (fits_a_literal(bytes)) return fmt::format("{}text = '''\n{}'''\n", table, bytes);
  return fmt::format("{}base64 = '''\n{}'''\n", table, base64_lines(bytes));
}

}  // namespace vedette
