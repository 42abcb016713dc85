#pragma once

#include <map>
#include <optional>
#include <string>

#include "rules/formats/toml/toml_value.hpp"

namespace vedette {

/// The files that a scenario names: from its `[[file]]` tables first, and then from `find_file`.
class Attachments {
 public:
  /// `find_file` may be empty.
  Attachments(const TomlValue& tables, FindFile find_file);

  std::optional<SourceFile> packed(const std::string& name) const;
  /// Records a fault if the file is not found. `kind` names it in the message, as in "roster".
  std::optional<SourceFile> open(const TomlValue& path, std::string_view kind);
  /// `[[file]]` tables for the files that were opened and were not already packed.
  const std::string& tables_to_add() const { return tables_to_add_; }

 private:
  FindFile find_file_;
  std::map<std::string, std::string> files_;
  std::string tables_to_add_;
};

/// A `[[file]]` table: readable if the file is plain UTF-8, and otherwise in Base64.
std::string packed_table(const std::string& name, std::string_view bytes);

}  // namespace vedette
