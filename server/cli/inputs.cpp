#include "server/cli/inputs.hpp"

#include <fmt/core.h>

#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"

namespace vedette::cli {
namespace {

template <class Item>
[[noreturn]] void refuse_id(const std::string& id, const std::vector<Item>& items,
                            std::string_view kind) {
  std::vector<std::string> ids;
  ids.reserve(items.size());
  for (const Item& item : items) ids.push_back(item.id);
  throw InputError(fmt::format("vedette: the scenario has no {} {}; {}", kind, quote(id),
                               suggestion_for(id, ids)));
}

}  // namespace

SideIndex side_named(const Scenario& scenario, const std::string& id) {
  if (const auto side = scenario.find_side(id)) return *side;
  refuse_id(id, scenario.sides, "side");
}

UnitIndex unit_named(const Scenario& scenario, const std::string& id) {
  const auto found = scenario.roster.by_id.find(id);
  if (found == scenario.roster.by_id.end()) refuse_id(id, scenario.roster.cards, "unit");
  if (scenario.opening[found->second].on_board) return found->second;
  throw InputError(fmt::format(
      "vedette: {} is a reinforcement; name a unit that starts on the board", quote(id)));
}

}  // namespace vedette::cli
