#include "rules/formats/forces_reader.hpp"

#include <map>

#include <fmt/core.h>

#include "rules/board/quoting.hpp"
#include "rules/formats/common_keys.hpp"
#include "rules/formats/map_reader.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_sides = 16;
constexpr std::size_t most_units = 100'000;

std::string type_for(const RuleSet& rules, TraitSet traits) {
  for (const std::string& name : rules.type_from_traits) {
    if (traits.has(*rules.traits.find(name))) return name;
  }
  return rules.unit.type;
}

class ForcesReader {
 public:
  explicit ForcesReader(Scenario& scenario) : scenario_(scenario), rules_(scenario.rules) {}

  void read(const TomlValue& root) {
    const TomlValue sides = root["side"].required("[[side]]");
    if (sides && sides.list().empty()) sides.fault("there are no sides; add a [[side]] table");
    for (const TomlValue& item : at_most(most_sides, sides)) read_side(item);
    for (const TomlValue& item : at_most(most_units, root["unit"])) read_unit(item);
    finish_stacks();
    for (const TomlValue& item : root["expect"].list()) read_expectation(item);
  }

 private:
  struct StackSoFar {
    UnitIndex first;
    MarkerSet markers;
    bool has_fighters = false;
    std::optional<std::pair<UnitIndex, TomlValue>> top;
  };

  static std::vector<TomlValue> at_most(std::size_t limit, const TomlValue& list) {
    std::vector<TomlValue> items = list.list();
    if (items.size() <= limit) return items;
    items[limit].fault(fmt::format("a scenario has at most {} {}s, and this one has {}", limit,
                                   list.key(), items.size()));
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(limit), items.end());
    return items;
  }

  void read_side(const TomlValue& item) {
    const TomlValue table = item.table({"id", "name", "traits", "intelligence"});
    const auto id = table["id"].required(R"("blue")").identifier();
    Side side{id.value_or(""), table["name"].text().value_or(id.value_or("")),
              table["intelligence"].text(20'000).value_or(""),
              table["traits"].tags(rules_.side_traits, "side trait")};
    if (!id) return;
    if (*id == referee_name || scenario_.find_side(*id)) {
      table["id"].fault(
          fmt::format("there is already a seat {}; give this side another id", quote(*id)));
    }
    side_ids_.push_back(*id);
    scenario_.sides.push_back(std::move(side));
  }

  std::optional<SideIndex> side_named(const TomlValue& value) const {
    const auto id = value.identifier();
    const auto side = id ? scenario_.find_side(*id) : std::nullopt;
    if (id && !side && !side_ids_.empty()) value.fault_unknown(*id, side_ids_, "side");
    return side;
  }

  std::optional<UnitIndex> unit_named(const TomlValue& value) const {
    const auto id = value.identifier();
    if (!id) return std::nullopt;
    const auto found = scenario_.unit_by_id.find(*id);
    if (found != scenario_.unit_by_id.end()) return found->second;
    // A unit with a fault of its own is not reported a second time.
    if (std::ranges::find(unit_ids_, *id) == unit_ids_.end())
      value.fault_unknown(*id, unit_ids_, "unit");
    return std::nullopt;
  }

  UnitCard read_card(const TomlValue& table, TraitSet traits) const {
    return {table["id"].required(R"("a1")").identifier().value_or(""),
            table["name"].text().value_or(""),
            table["type"].keyword().value_or(type_for(rules_, traits)),
            table["formation"].text().value_or(""),
            read_strength(table["strength"]).value_or(rules_.unit.strength),
            read_movement(table["movement"], 0).value_or(rules_.unit.movement)};
  }

  void read_unit(const TomlValue& item) {
    const TomlValue table = item.table({"id", "side", "at", "name", "type", "formation", "strength",
                                        "movement", "traits", "markers", "top"});
    Counter counter;
    counter.traits = table["traits"].tags(rules_.traits, "unit trait");
    counter.markers = table["markers"].tags(marker_names(), "marker");
    counter.top_rank = table["top"].boolean().value_or(false) ? 1 : 0;
    UnitCard card = read_card(table, counter.traits);
    const auto side = side_named(table["side"].required(R"("blue")"));
    const auto at = read_hex(table["at"].required(quote(scenario_.grid().label({}))),
                             scenario_.grid(), "unit " + quote(card.id));
    if (card.id.empty()) return;
    unit_ids_.push_back(card.id);
    if (!side || !at) return;

    const auto unit = static_cast<UnitIndex>(scenario_.cards.size());
    if (!scenario_.unit_by_id.emplace(card.id, unit).second) {
      table["id"].fault(
          fmt::format("there is already a unit {}; give each its own id", quote(card.id)));
    }
    counter.side = *side;
    counter.at = *at;
    counter.movement_left = card.movement;
    scenario_.cards.push_back(std::move(card));
    scenario_.opening.push_back(counter);
    add_to_stack(unit, table);
  }

  void add_to_stack(UnitIndex unit, const TomlValue& table) {
    const Counter& counter = scenario_.opening[unit];
    StackSoFar& stack =
        stacks_.try_emplace(counter.at, StackSoFar{unit, {}, false, {}}).first->second;
    if (scenario_.opening[stack.first].side != counter.side) {
      table["at"].fault(fmt::format("unit {} shares {} with its enemy {}; move one of them",
                                    name_of(unit), scenario_.grid().label(counter.at),
                                    name_of(stack.first)));
    }
    stack.markers = stack.markers | (counter.markers & stack_markers);
    stack.has_fighters = stack.has_fighters || !counter.traits.any_of(rules_.never_on_top);
    if (counter.top_rank == 0) return;
    if (stack.top) {
      table["top"].fault(fmt::format("unit {} is already on top of this stack; choose one",
                                     name_of(stack.top->first)));
    }
    stack.top.emplace(unit, table["top"]);
  }

  void finish_stacks() {
    for (Counter& counter : scenario_.opening) {
      counter.markers = counter.markers | stacks_.at(counter.at).markers;
      const bool done = counter.markers.any_of(attack_markers | MarkerSet{Marker::moved});
      if (done) counter.movement_left = {};
    }
    for (const auto& [hex, stack] : stacks_) {
      if (!stack.top || !stack.has_fighters) continue;
      const auto& [unit, value] = *stack.top;
      if (!scenario_.opening[unit].traits.any_of(rules_.never_on_top)) continue;
      value.fault(fmt::format(
          "unit {} can be on top only in a stack of its own kind; choose another", name_of(unit)));
    }
  }

  void read_expectation(const TomlValue& item) {
    const TomlValue table = item.table({"observer", "target", "observed", "examined", "grade"});
    const auto observer = unit_named(table["observer"].required(R"("a1")"));
    const auto target = unit_named(table["target"].required(R"("g1")"));
    const auto observed = table["observed"].boolean();
    const auto examined = table["examined"].boolean();
    if (table["grade"]) {
      table["grade"].fault(rules_.name + " has no grades; expect observed or examined instead");
    } else if (table && !table["observed"] && !table["examined"]) {
      table.fault("this expects nothing; add observed or examined, as true or false");
    }
    if (!observer || !target) return;
    if (scenario_.opening[*observer].side == scenario_.opening[*target].side) {
      table["target"].fault(
          fmt::format("{} and {} are on the same side; the target must be an enemy",
                      name_of(*observer), name_of(*target)));
    }
    scenario_.expectations.push_back({item.where(), *observer, *target, observed, examined});
  }

  std::string name_of(UnitIndex unit) const { return quote(scenario_.cards[unit].id); }

  Scenario& scenario_;
  const RuleSet& rules_;
  std::vector<std::string> side_ids_;
  std::vector<std::string> unit_ids_;
  std::map<Hex, StackSoFar> stacks_;
};

}  // namespace

void read_forces(const TomlValue& root, Scenario& scenario) {
  ForcesReader(scenario).read(root);
}

}  // namespace vedette
