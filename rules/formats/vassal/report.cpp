#include "rules/formats/vassal/report.hpp"

#include <ranges>

#include <fmt/core.h>

namespace vedette::vassal {
namespace {

Counts counts_of(const std::set<std::string>& names) {
  Counts counts;
  for (const std::string& name : names) counts[name] = 1;
  return counts;
}

}  // namespace

void report_counters(const std::vector<Counter>& counters, const std::vector<std::string>& sides,
                     Findings& findings) {
  // By side, doubt and reason.
  std::map<std::tuple<std::size_t, bool, std::string>, Counts> given;
  std::map<Exclusion, Counts> excluded;
  for (const Counter& counter : counters) {
    ++(counter.side ? given[{*counter.side, counter.is_doubtful, counter.reason}]
                    : excluded[counter.exclusion])[counter.name()];
  }
  constexpr std::size_t most_reasons = 100;
  std::size_t reasons = 0;
  for (const auto& [key, names] : given) {
    const auto& [side, is_doubtful, reason] = key;
    if (++reasons > most_reasons) break;
    findings.guesses.push_back(fmt::format(
        "{} {} {}, where {}{}.", sides[side], is_doubtful ? "may have" : "has",
        counted(total_of(names), "unit"), reason, is_doubtful ? ": " + list_of(names) : ""));
  }
  findings.omit("Counters with nothing to say whose they are", excluded[Exclusion::no_side]);
  findings.omit("Markers and fixed pieces", excluded[Exclusion::marker]);
  findings.omit("Cards and chits", excluded[Exclusion::card]);
  findings.omit("Terrain pieces, though those on the map are drawn on its picture",
                excluded[Exclusion::scenery]);
  findings.omit("Units in the palette that this set-up does not use",
                excluded[Exclusion::not_in_setup]);
}

void report_behaviour(const Module& module, const PieceReader& reader, Findings& findings) {
  // In full, since a person must know what the module relied on.
  for (const std::string& name : module.custom_classes | std::views::take(200))
    findings.omissions.push_back(
        fmt::format("The custom class {}, which is not run.", tidy_name(name)));
  findings.omit("The commands and automation of pieces, in traits of these kinds",
                counts_of(reader.unread_kinds()));
  findings.omit("Prototypes that are named, and not defined",
                counts_of(reader.unknown_prototypes()));
  findings.omissions.emplace_back(
      "The module's charts, dice, turn track and help. A module does not say what its hexes' "
      "terrain is: paint whatever blocks or hides in the editor.");
}

}  // namespace vedette::vassal
