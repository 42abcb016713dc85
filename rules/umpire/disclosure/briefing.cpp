#include "rules/umpire/disclosure/briefing.hpp"

#include <fmt/core.h>

#include "rules/scenario/public/glossary.hpp"
#include "rules/seat/queries/target_kinds.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/state/dice.hpp"

namespace vedette {
namespace {

void write(const Setting& setting, v1::Setting& message) {
  message.set_name(setting.name);
  message.set_value(setting.value);
  message.set_assumed(setting.assumed);
}

void write(const Picture& picture, const PictureFile& file, v1::Picture& message) {
  message.set_media_type(file.media_type);
  message.set_pixel_width(file.width);
  message.set_pixel_height(file.height);
  if (std::max(file.width, file.height) > Picture::longest_whole_side)
    message.set_tile_size(Picture::tile_side);
  message.set_left(picture.left);
  message.set_top(picture.top);
  message.set_width(picture.width);
  message.set_height(picture.height);
}

void write_settings(const Scenario& scenario, v1::Rules& rules) {
  const Options& options = scenario.options;
  const auto add = [&](std::string name, auto value) {
    write({std::move(name), fmt::format("{}", value)}, *rules.add_options());
  };
  if (std::holds_alternative<OperationalRules>(scenario.sight)) {
    add("vantage_sees_into_villages", options.vantage_sees_into_villages);
  } else if (std::holds_alternative<TacticalRules>(scenario.sight)) {
    add("day_range", options.day_range);
    add("night_range", options.night_range);
    add("limited_range", options.limited_range);
    add("height_extends_range", options.height_extends_range);
  }
  add("unobserved_stacks", unobserved_stacks_names().name(options.unobserved_stacks));
  add("stacking_limit", options.stacking_limit);
  add("mandatory_combat", options.mandatory_combat);
  add("combat", options.referee_combat ? "referee" : "tables");
  if (options.has_zones_of_control) add("zones_of_control", true);
  for (const Setting& setting : scenario.rules.settings) write(setting, *rules.add_settings());
  rules.set_file(scenario.rules.file);
}

void write_instructions(const Scenario& scenario, v1::Seat& seat) {
  if (seat.side().empty()) return;
  const Side& side = scenario.sides[scenario.find_side(seat.side()).value()];
  seat.set_breaks_at(side.breaks_at);
  assign(*seat.mutable_traits(), scenario.rules.side_traits.names_in(side.traits));
  seat.set_intelligence(side.intelligence);
}

/// For a seat's own briefing, and the referee's.
void write_own_instructions(const Scenario& scenario, v1::Seat& seat) {
  write_instructions(scenario, seat);
  const auto found = scenario.commanders.find(seat.name());
  if (found == scenario.commanders.end()) return;
  const Commander& commander = found->second;
  if (!seat.intelligence().empty() && !commander.intelligence.empty())
    seat.mutable_intelligence()->append("\n\n");
  seat.mutable_intelligence()->append(commander.intelligence);
  assign(*seat.mutable_headquarters(), commander.headquarters);
}

void write_display_name(const Scenario& scenario, v1::Seat& seat) {
  const auto found = scenario.commanders.find(seat.name());
  if (found != scenario.commanders.end()) seat.set_display_name(found->second.name);
}

/// It goes by the rules alone, since which markers the units have is secret.
MarkerSet markers_with_no_part_in(const Scenario& scenario) {
  const Rulebook& book = scenario.book();
  const bool has_digging = std::ranges::any_of(
      scenario.public_rules.phases,
      [](const Phase& phase) { return phase.activities.has(Activity::dig_in); });
  MarkerSet unused;
  for (const auto& [marker, has_a_part] :
       {std::pair(Marker::digging, has_digging),
        {Marker::fieldwork, has_digging || scenario.rules.combat.fieldwork != 0},
        {Marker::road, !scenario.public_rules.movement_costs.road.empty()},
        {Marker::engaged, scenario.public_rules.referee_combat},
        {Marker::spotted, scenario.rules.combat.firing_places.has(Marker::spotted)},
        {Marker::faltered, book.has<effect::Cohesion>()},
        {Marker::charged, book.has<effect::Charge>()}}) {
    if (!has_a_part) unused.add(marker);
  }
  return unused;
}

void write_marker_meanings(const Scenario& scenario, v1::Rules& rules) {
  const Rulebook& book = scenario.book();
  const MarkerSet own = book.own_markers();
  const MarkerSet unused = markers_with_no_part_in(scenario);
  for (std::size_t index = 0; index < book.markers.names.size(); ++index) {
    const auto marker = static_cast<Marker>(index);
    if (unused.has(marker)) continue;
    v1::MarkerMeaning& meaning = *rules.add_marker_meanings();
    meaning.set_name(book.markers.name(marker));
    meaning.set_text(meaning_of(scenario.public_rules, marker));
    meaning.set_until(end_of(book, marker));
    meaning.set_built_in(!own.has(marker));
  }
}

v1::Briefing common_part(const Scenario& scenario) {
  v1::Briefing briefing;
  briefing.set_title(scenario.title);
  briefing.set_description(scenario.description);
  write_sides(scenario, *briefing.mutable_sides());
  write_public_rules(scenario.public_rules, briefing);
  // The scenario's own traits would hint at the forces in it.
  const auto own_traits = static_cast<int>(scenario.public_rules.own_trait_count);
  Strings& traits = *briefing.mutable_rules()->mutable_traits();
  traits.DeleteSubrange(traits.size() - own_traits, own_traits);
  for (const TargetKind kind : target_kinds_in(scenario.public_rules, scenario.sight))
    *briefing.mutable_rules()->add_target_kinds() = message_of(scenario.public_rules, kind);
  if (const auto& picture = scenario.picture)
    write(*picture, *scenario.find_picture(picture->id),
          *briefing.mutable_map()->mutable_picture());
  assign(*briefing.mutable_rules()->mutable_names(), scenario.rules.names());
  briefing.set_clock_seconds(scenario.clock_seconds);
  briefing.set_losses_per_point(scenario.losses_per_point);
  for (const Objective& objective : scenario.objectives) {
    v1::Objective& added = *briefing.add_objectives();
    added.set_name(objective.name);
    *added.mutable_at() = place_of(scenario.board(), objective.at);
    added.set_points(objective.points);
    added.set_radius(units_in(objective.radius));
  }
  return briefing;
}

}  // namespace

void write_sides(const Scenario& scenario, google::protobuf::RepeatedPtrField<v1::Side>& sides) {
  for (const Side& side : scenario.sides) {
    v1::Side& added = *sides.Add();
    added.set_id(side.id);
    added.set_name(side.name);
    added.set_alliance(scenario.public_rules.alliances.at(side.id));
  }
}

v1::Briefing public_briefing(const Scenario& scenario) {
  v1::Briefing briefing = common_part(scenario);
  for (const Seat& seat : scenario.public_rules.seats) {
    if (seat.is_referee()) continue;
    v1::Seat& added = *briefing.add_seats();
    added.set_name(seat.name);
    added.set_side(seat.side);
    write_display_name(scenario, added);
  }
  return briefing;
}

v1::Briefing briefing_for(const Scenario& scenario, const GameParameters& parameters,
                          SeatIndex seat) {
  v1::Briefing briefing = common_part(scenario);
  write_seating(scenario.public_rules, scenario.seat(seat), briefing);
  write_own_instructions(scenario, *briefing.mutable_seat());
  write_display_name(scenario, *briefing.mutable_seat());
  for (v1::Seat& each : *briefing.mutable_seats()) {
    write_display_name(scenario, each);
    if (scenario.seat(seat).is_referee()) {
      write_own_instructions(scenario, each);
    } else if (each.name() == scenario.seat(seat).side) {
      write_instructions(scenario, each);
    }
  }
  write_settings(scenario, *briefing.mutable_rules());
  write_marker_meanings(scenario, *briefing.mutable_rules());
  if (scenario.seat(seat).is_referee()) {
    assign(*briefing.mutable_rules()->mutable_traits(), scenario.public_rules.traits);
  }
  briefing.set_refereed(parameters.refereed);
  briefing.mutable_dice()->set_commitment(commitment_to(parameters.dice_secret));
  briefing.mutable_dice()->set_seeded(scenario.seed.has_value());
  return briefing;
}

}  // namespace vedette
