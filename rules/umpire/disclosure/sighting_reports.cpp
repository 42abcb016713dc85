// What a lookout tells beside its contacts: the clouds in sight, and written reports.

#include <fmt/format.h>

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/place.hpp"
#include "rules/umpire/disclosure/contact_reporter.hpp"
#include "rules/umpire/state/notes.hpp"

namespace vedette {
namespace {

/// It is made from the contact alone, so it can say no more.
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

v1::Event report_of(const Truth& truth, std::string side, std::string text, const v1::Place& at) {
  v1::Event event;
  event.mutable_notice()->set_turn(truth.moment().turn);
  v1::Reported& reported = *event.mutable_notice()->mutable_reported();
  reported.set_side(std::move(side));
  reported.set_text(std::move(text));
  *reported.mutable_at() = at;
  return event;
}

}  // namespace

void ContactReporter::report_clouds() {
  v1::Event event;
  *event.mutable_clouds_changed() = message_of(truth_.spotting()->clouds_seen_by(viewer_));
  if (!are_alike(event.clouds_changed(), knowledge().clouds())) outbox_.to_viewer(viewer_, event);
}

void ContactReporter::write_up(const v1::Contact& contact) {
  const Scenario& scenario = truth_.scenario();
  const std::string& side = scenario.seat(viewer_).side;
  if (scenario.book().last<effect::Reports>(truth_.situation())) {
    const std::string text =
        fmt::format("Sighted at {}: {}.", label_of(contact.at()), words_for(contact));
    outbox_.to_viewer_and_referee(viewer_, report_of(truth_, side, text, contact.at()));
  }

  const auto prompt = scenario.book().last<effect::Prompts>(truth_.situation());
  const auto sighted =
      prompt && contact.observed() ? scenario.find_side(side_of(contact)) : std::nullopt;
  if (!sighted) return;
  const auto is_the_viewers = [&](const auto& entry) {
    return entry.second.observed() && side_of(entry.second) == side;
  };
  if (std::ranges::none_of(outbox_.known_to(*sighted).contacts(), is_the_viewers)) return;
  const std::string text =
      fmt::format("{} and {} have sighted each other. {}", side, side_of(contact), prompt->text);
  outbox_.to_referee(report_of(truth_, "", text, contact.at()));
}

}  // namespace vedette
