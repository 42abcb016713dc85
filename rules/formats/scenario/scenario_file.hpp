#pragma once

#include <memory>
#include <optional>
#include <string>

#include "rules/formats/bundled.hpp"
#include "rules/scenario/scenario.hpp"
#include "rules/text/source.hpp"

namespace vedette {

/// Throws InputError with every fault that it finds. Without `find_file`, its rosters and pictures
/// must be packed into it.
std::shared_ptr<const Scenario> read_scenario(const SourceFile& source,
                                              const FindRules& find_rules = find_bundled_rules,
                                              const FindFile& find_file = {});

/// Reads a stored game's own copies, as `Scenario::text`, `rule_texts` and `pictures` gave them.
/// It accepts all that an earlier release did.
std::shared_ptr<const Scenario> read_stored_scenario(const std::string& text,
                                                     std::span<const std::string> rule_texts,
                                                     std::span<const PictureFile> pictures = {});

/// The scenario's text, followed by every file that it names except bundled rule sets. Throws like
/// `read_scenario`.
std::string pack_scenario(const SourceFile& source, const FindRules& find_rules,
                          const FindFile& find_file);

}  // namespace vedette
