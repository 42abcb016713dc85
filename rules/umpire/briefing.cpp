#include "rules/umpire/briefing.hpp"

#include "rules/seat/wire.hpp"
#include "rules/umpire/dice.hpp"

namespace vedette {
namespace {

void write(const Setting& setting, v1::Setting& message) {
  message.set_name(setting.name);
  message.set_value(setting.value);
  message.set_assumed(setting.assumed);
}

void write_rules(const Scenario& scenario, v1::Rules& rules) {
  const Options& options = scenario.options;
  rules.add_names(scenario.rules.name);
  write({"vantage_sees_into_villages", options.vantage_sees_into_villages ? "true" : "false"},
        *rules.add_options());
  write({"unobserved_stacks", unobserved_stacks_names().name(options.unobserved_stacks)},
        *rules.add_options());
  for (const Setting& setting : scenario.rules.settings) write(setting, *rules.add_settings());
}

void write_seat(const Scenario& scenario, SeatIndex index, v1::Seat& seat) {
  seat.set_name(seat_name(scenario, index));
  if (index == referee_seat(scenario)) return;
  const Side& side = scenario.sides[index];
  seat.set_side(side.id);
  assign(*seat.mutable_traits(), scenario.rules.side_traits.names_in(side.traits));
  seat.set_intelligence(side.intelligence);
}

}  // namespace

std::string seat_name(const Scenario& scenario, SeatIndex seat) {
  return seat == referee_seat(scenario) ? std::string(referee_name) : scenario.sides[seat].id;
}

v1::Briefing briefing_for(const Scenario& scenario, const std::string& dice_secret,
                          SeatIndex seat) {
  v1::Briefing briefing;
  briefing.set_title(scenario.title);
  briefing.set_description(scenario.description);
  write_seat(scenario, seat, *briefing.mutable_seat());
  for (const Side& side : scenario.sides) {
    v1::Side& added = *briefing.add_sides();
    added.set_id(side.id);
    added.set_name(side.name);
  }
  write_theatre(scenario.theatre, briefing);
  write_rules(scenario, *briefing.mutable_rules());
  briefing.set_turns(scenario.turns);
  assign(*briefing.mutable_phases(), scenario.phases);
  for (const Objective& objective : scenario.objectives) {
    v1::Objective& added = *briefing.add_objectives();
    added.set_name(objective.name);
    *added.mutable_at() = place_of(scenario.grid(), objective.at);
    added.set_points(objective.points);
  }
  briefing.mutable_dice()->set_commitment(commitment_to(dice_secret));
  briefing.mutable_dice()->set_seeded(scenario.seed.has_value());
  return briefing;
}

}  // namespace vedette
