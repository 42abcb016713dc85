#include "rules/umpire/disclosure/contact_reporter.hpp"

#include <map>

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/disclosure/sighting_reports.hpp"
#include "rules/umpire/state/notes.hpp"

namespace vedette {
namespace {

bool includes(const std::vector<Spot>& spots, Spot spot) {
  return std::ranges::find(spots, spot) != spots.end();
}

}  // namespace

void ContactReporter::report(std::vector<Spot> spots, const Witnessed& witnessed) {
  const std::set<Spot> told = report_steps(witnessed);
  std::ranges::sort(spots);
  spots.erase(std::ranges::unique(spots).begin(), spots.end());
  for (const Spot spot : spots) {
    if (!told.contains(spot)) report_spot(spot, witnessed);
  }
  if (!updated_.empty()) marks().clear_friends_seen_at(updated_);
  updated_.clear();
}

void ContactReporter::report_clouds() {
  v1::Event event;
  *event.mutable_clouds_changed() = message_of(truth_.sight().clouds_seen_by(viewer_));
  if (!are_alike(event.clouds_changed(), knowledge().clouds())) outbox_.to_viewer(viewer_, event);
}

const KnownContact* ContactReporter::contact_at(Spot spot) const {
  return knowledge().contact_at({truth_.board(), spot});
}

/// A stack that stays in view keeps its contact id. A merged stack has the id of the first there.
std::set<Spot> ContactReporter::report_steps(const Witnessed& witnessed) {
  if (witnessed.steps.empty()) return {};
  std::map<Spot, ContactId> origins;
  std::map<Spot, ContactId> holders;
  for (const auto& [from, to] : witnessed.steps) {
    if (const KnownContact* origin = contact_at(from)) {
      origins[from] = origin->id();
    }
    const KnownContact* holder = contact_at(to);
    if (holder != nullptr && !witnessed.vacated.contains(to)) holders[to] = holder->id();
  }
  std::set<Spot> unclaimed = witnessed.vacated;
  std::set<Spot> told;
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || holders.contains(to)) continue;
    ContactLook arrived = contact_in(truth_, viewer_, to).value();
    if (unclaimed.erase(from) > 0) {
      tell_changed(knowledge().contacts().at(origins[from]), to, std::move(arrived), false);
    } else {
      tell_found(to, std::move(arrived), origins[from]);
    }
    holders[to] = contact_at(to)->id();
    marks().clear_under(to);
    note_update(to);
    told.insert(to);
  }
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || unclaimed.erase(from) == 0) continue;
    tell_lost(origins[from], v1::FATE_JOINED, holders[to]);
  }
  return told;
}

void ContactReporter::report_spot(Spot spot, const Witnessed& witnessed) {
  const KnownContact* known = contact_at(spot);
  std::optional<ContactLook> now = contact_in(truth_, viewer_, spot);
  if (!now) {
    if (known == nullptr) return;
    const bool destroyed = includes(witnessed.losses, spot) && !includes(witnessed.survivors, spot);
    tell_lost(known->id(), destroyed ? v1::FATE_DESTROYED : v1::FATE_OUT_OF_SIGHT);
    return;
  }
  // An invisible change must have no effect, or the effect would reveal a hidden unit.
  if (known != nullptr && known->look() == *now) return;
  if (known == nullptr) {
    tell_found(spot, std::move(*now), 0);
  } else {
    tell_changed(*known, spot, std::move(*now), includes(witnessed.losses, spot));
  }
  marks().clear_under(spot);
  note_update(spot);
}

void ContactReporter::tell_found(Spot spot, ContactLook look, ContactId split_from) {
  const KnownContact contact(knowledge().last_contact_id() + 1, {truth_.board(), spot},
                             std::move(look));
  outbox_.to_viewer(viewer_, packed::ContactFound{contact, split_from});
  if (split_from == 0) send_sighting_reports(truth_, viewer_, outbox_, contact);
}

void ContactReporter::tell_changed(const KnownContact& known, Spot spot, ContactLook look,
                                   bool losses) {
  const Place place(truth_.board(), spot);
  if (known.look() == look) {
    outbox_.to_viewer(viewer_, packed::ContactMoved{known.id(), place});
    return;
  }
  const bool shows_more = look.detail > known.look().detail;
  const KnownContact contact(known.id(), place, std::move(look));
  outbox_.to_viewer(viewer_, packed::ContactChanged{contact, losses});
  if (shows_more) send_sighting_reports(truth_, viewer_, outbox_, contact);
}

void ContactReporter::tell_lost(ContactId id, v1::Fate fate, ContactId joined) {
  const bool leaves_a_mark = fate == v1::FATE_OUT_OF_SIGHT;
  const bool is_seen_leaving = leaves_a_mark && marks().could_find(knowledge().contacts().at(id));
  outbox_.to_viewer(viewer_, packed::ContactLost{id, fate, leaves_a_mark ? truth_.moment().turn : 0,
                                                 is_seen_leaving, joined});
}

}  // namespace vedette
