#include "rules/umpire/disclosure/sighting_reports.hpp"

#include <fmt/format.h>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette {
namespace {

/// Built only from the contact, so the report cannot reveal more than the contact does.
std::string words_for(const v1::Contact& contact) {
  if (contact.has_top()) return contact.top().type() + ", not recognised";
  if (contact.has_estimate())
    return fmt::format("a force of about {}", contact.estimate().strength());
  if (!contact.has_contents()) {
    return contact.position_only().sign().empty() ? "something" : contact.position_only().sign();
  }
  std::vector<std::string> units;
  for (const v1::SeenUnit& unit : contact.contents().units()) {
    units.push_back(unit.name().empty() ? unit.type()
                                        : fmt::format("{} ({})", unit.name(), unit.type()));
  }
  return fmt::to_string(fmt::join(units, " and "));
}

/// For the referee alone, since the contact may not show it. Nothing unless it is observed.
std::optional<SideIndex> side_observed_as(const Truth& truth, Viewer viewer,
                                          const KnownContact& contact) {
  const auto units = truth.observations().units_apparently_at(
      viewer, spot_at(truth.board(), contact.at()).value());
  if (!contact.observed() || units.empty()) return std::nullopt;
  return truth.counter(units.front()).side;
}

v1::Event report_of(const Truth& truth, std::string side, std::string text, Place at) {
  v1::Event event;
  event.mutable_notice()->set_turn(truth.moment().turn);
  v1::Reported& reported = *event.mutable_notice()->mutable_reported();
  reported.set_side(std::move(side));
  reported.set_text(std::move(text));
  *reported.mutable_at() = at.message();
  return event;
}

}  // namespace

void send_sighting_reports(const Truth& truth, Viewer viewer, EventOutbox& outbox,
                           const KnownContact& contact) {
  const Scenario& scenario = truth.scenario();
  const std::string& side = scenario.seat(viewer).side;
  if (!scenario.book().has<effect::Reports, effect::Prompts>() || side_of(contact) == side) return;
  if (scenario.book().last<effect::Reports>(truth.situation())) {
    const std::string text = fmt::format(
        "Sighted at {}: {}.", label_of(truth.board(), contact.at()), words_for(contact.message()));
    outbox.to_viewer_and_referee(viewer, report_of(truth, side, text, contact.at()));
  }

  const auto prompt = scenario.book().last<effect::Prompts>(truth.situation());
  const auto sighted = prompt ? side_observed_as(truth, viewer, contact) : std::nullopt;
  if (!sighted) return;
  const auto is_the_viewers = [&](const KnownContact& theirs) {
    return side_observed_as(truth, *sighted, theirs) == scenario.side_of(viewer);
  };
  if (std::ranges::none_of(outbox.known_to(*sighted).contacts(), is_the_viewers)) return;
  const std::string text = fmt::format("{} and {} have sighted each other. {}", side,
                                       scenario.sides[*sighted].id, prompt->text);
  outbox.to_referee(report_of(truth, "", text, contact.at()));
}

}  // namespace vedette
