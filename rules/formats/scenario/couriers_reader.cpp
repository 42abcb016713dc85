#include "rules/formats/scenario/couriers_reader.hpp"

#include <fmt/format.h>

#include "rules/formats/common_keys.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::uint32_t usual_capture_chance = 2;
constexpr std::uint32_t usual_letters = 50;

Length read_speed(const TomlValue& speed, const Scenario& scenario) {
  if (scenario.board().is_table()) return LengthParser(scenario).length(speed, true).value_or(1);
  return read_movement(speed, 0.01).value_or(Movement()).worth;
}

void check_unit_of_headquarters(const TomlValue& item, const Seat& seat, const Scenario& scenario) {
  const std::string id = item.as_shown();
  const auto found = scenario.roster.by_id.find(id);
  if (found == scenario.roster.by_id.end()) {
    std::vector<std::string> ids;
    ids.reserve(scenario.roster.cards.size());
    for (const UnitCard& card : scenario.roster.cards) ids.push_back(card.id);
    item.fault_unknown(id, ids, "unit");
    return;
  }
  const UnitCard& card = scenario.roster.cards[found->second];
  const Counter& counter = scenario.opening[found->second];
  const Seat& owner =
      scenario.public_rules.commander_of(scenario.sides[counter.side].id, card.formation, {});
  if (owner.name != seat.name) {
    item.fault(fmt::format("{} takes its orders from {}; put it in a formation that {} commands",
                           quote(id), quote(owner.name), quote(seat.name)));
  } else if (counter.dummy || !card.patrol.empty()) {
    item.fault(fmt::format("{} is a {}, and cannot be a headquarters; name another unit", quote(id),
                           counter.dummy ? "dummy" : "patrol"));
  }
}

}  // namespace

void read_couriers(const TomlValue& value, Scenario& scenario) {
  if (!value) return;
  const TomlValue table =
      value.table({"speed", "traits", "together", "capture_within", "capture_chance", "letters"});
  const LengthParser lengths(scenario);
  const Length beside = scenario.board().beside();
  scenario.public_rules.couriers = {
      read_speed(table["speed"].required("6"), scenario),
      table["traits"].tags(scenario.rules.traits, "trait"),
      lengths.range(table["together"]).value_or(beside),
      lengths.range(table["capture_within"]).value_or(beside),
      read_count(table["capture_chance"], 0, 6).value_or(usual_capture_chance),
      read_count(table["letters"], 1, most_couriers).value_or(usual_letters)};
}

void check_headquarters(const TomlValue& commanders, const Scenario& scenario) {
  for (const TomlValue& table : commanders.list()) {
    const Seat* seat =
        table["id"].is_text() ? scenario.public_rules.find_seat(table["id"].as_shown()) : nullptr;
    if (seat == nullptr) continue;
    for (const TomlValue& item : table["headquarters"].list()) {
      if (item.is_text()) check_unit_of_headquarters(item, *seat, scenario);
    }
  }
}

}  // namespace vedette
