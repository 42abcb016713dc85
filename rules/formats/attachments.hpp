#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rules/formats/toml/toml_value.hpp"

namespace vedette {

/// The files that a scenario names: from its `[[file]]` tables first, and then from `find_file`.
class Attachments {
 public:
  static constexpr std::size_t longest_path = 4096;

  /// `find_file` may be empty.
  Attachments(const TomlValue& tables, FindFile find_file);

  std::optional<SourceFile> packed(const std::string& name) const;
  /// Records a fault if the file is not found. `kind` names it in the message, as in "roster".
  std::optional<SourceFile> open(const TomlValue& path, std::string_view kind);
  /// As `open`, but decoded. The scenario keeps it so, and never has its encoding judged again.
  /// A workbook stays as it is.
  std::optional<SourceFile> open_text(const TomlValue& path, std::string_view kind);
  /// For a picture that was opened: these bytes take its place, and are kept apart from the text.
  void set_apart(const TomlValue& path, std::string bytes);

  enum class Pictures : std::uint8_t { left_out, packed };
  /// The scenario's text, with every other file that was opened packed into it.
  std::string packed_into(std::string_view text, Pictures pictures) const;

 private:
  void replace(const TomlValue& path, std::string bytes);

  FindFile find_file_;
  std::map<std::string, std::string> files_;
  /// The files that were opened and were not already packed.
  std::vector<std::string> loose_;
  /// Each packed file's name and its Base64 as it is written, in the order of the text.
  std::vector<std::pair<std::string, std::string>> base64_;
  std::set<std::string> replaced_;
  std::set<std::string> set_apart_;
};

/// A `[[file]]` table: readable if the file is plain UTF-8, and otherwise in Base64.
std::string packed_table(const std::string& name, std::string_view bytes);

}  // namespace vedette
