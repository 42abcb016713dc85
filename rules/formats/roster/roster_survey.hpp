#pragma once

// A roster's headings, for a person to match to ours.

#include <string>
#include <vector>

#include "rules/text/source.hpp"

namespace vedette {

/// `RosterHeadings` in editor.proto describes the members.
struct RosterSurvey {
  struct Column {
    std::string heading;
    std::string key;
    std::string likely_key;
    std::vector<std::string> samples;
  };

  std::vector<Column> columns;
  std::vector<std::string> sheets;
  std::string sheet;
};

/// It finds the header even if none of its headings is known. Throws InputError.
RosterSurvey survey_roster(const SourceFile& source, const std::string& sheet);

}  // namespace vedette
