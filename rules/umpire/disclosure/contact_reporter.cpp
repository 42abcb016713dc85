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
  if (truth_.scenario().has_couriers()) marks().clear_friends_seen_at(updated_);
  updated_.clear();
}

void ContactReporter::report_clouds() {
  v1::Event event;
  *event.mutable_clouds_changed() = message_of(truth_.sight().clouds_seen_by(viewer_));
  if (!are_alike(event.clouds_changed(), knowledge().clouds()))
    outbox_.to_viewer(viewer_, std::move(event));
}

const v1::Contact* ContactReporter::contact_at(Spot spot) const {
  return knowledge().contact_at(place_of(truth_.board(), spot));
}

/// A stack that stays in view keeps its contact id. A merged stack has the id of the first there.
std::set<Spot> ContactReporter::report_steps(const Witnessed& witnessed) {
  std::map<Spot, ContactId> origins;
  std::map<Spot, ContactId> holders;
  for (const auto& [from, to] : witnessed.steps) {
    if (const v1::Contact* origin = contact_at(from)) {
      origins[from] = origin->id();
    }
    const v1::Contact* holder = contact_at(to);
    if (holder != nullptr && !witnessed.vacated.contains(to)) holders[to] = holder->id();
  }
  std::set<Spot> unclaimed = witnessed.vacated;
  std::set<Spot> told;
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || holders.contains(to)) continue;
    v1::Contact arrived = contact_in(truth_, viewer_, to).value();
    if (unclaimed.erase(from) > 0) {
      tell_changed(knowledge().contacts().at(origins[from]), std::move(arrived), false);
    } else {
      tell_found(std::move(arrived), origins[from]);
    }
    holders[to] = contact_at(to)->id();
    marks().clear_under(*contact_at(to));
    updated_.push_back(to);
    told.insert(to);
  }
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || unclaimed.erase(from) == 0) continue;
    tell_lost(origins[from], v1::FATE_JOINED, holders[to]);
  }
  return told;
}

void ContactReporter::report_spot(Spot spot, const Witnessed& witnessed) {
  const v1::Contact* known = contact_at(spot);
  std::optional<v1::Contact> now = contact_in(truth_, viewer_, spot);
  if (!now) {
    if (known == nullptr) return;
    const bool destroyed = includes(witnessed.losses, spot) && !includes(witnessed.survivors, spot);
    tell_lost(known->id(), destroyed ? v1::FATE_DESTROYED : v1::FATE_OUT_OF_SIGHT);
    return;
  }
  // An invisible change must have no effect, or the effect would reveal a hidden unit.
  if (known != nullptr && look_alike(*known, *now)) return;
  if (known == nullptr) {
    tell_found(std::move(*now), 0);
  } else {
    tell_changed(*known, std::move(*now), includes(witnessed.losses, spot));
  }
  marks().clear_under(*contact_at(spot));
  updated_.push_back(spot);
}

void ContactReporter::tell_found(v1::Contact contact, ContactId split_from) {
  contact.set_id(knowledge().last_contact_id() + 1);
  v1::Event event;
  *event.mutable_contact_found()->mutable_contact() = std::move(contact);
  event.mutable_contact_found()->set_split_from(split_from);
  outbox_.to_viewer(viewer_, event);
  if (split_from == 0)
    send_sighting_reports(truth_, viewer_, outbox_, event.contact_found().contact());
}

void ContactReporter::tell_changed(const v1::Contact& known, v1::Contact now, bool losses) {
  const bool shows_more = now.detail_case() > known.detail_case();
  v1::Event event;
  if (look_alike(known, now)) {
    event.mutable_contact_moved()->set_id(known.id());
    *event.mutable_contact_moved()->mutable_to() = now.at();
  } else {
    now.set_id(known.id());
    *event.mutable_contact_changed()->mutable_contact() = std::move(now);
    event.mutable_contact_changed()->set_losses(losses);
  }
  outbox_.to_viewer(viewer_, event);
  if (shows_more)
    send_sighting_reports(truth_, viewer_, outbox_, event.contact_changed().contact());
}

void ContactReporter::tell_lost(ContactId id, v1::Fate fate, ContactId joined) {
  v1::Event event;
  v1::ContactLost& lost = *event.mutable_contact_lost();
  lost.set_id(id);
  lost.set_fate(fate);
  lost.set_joined(joined);
  if (fate == v1::FATE_OUT_OF_SIGHT) {
    lost.set_turn(truth_.moment().turn);
    lost.set_seen_leaving(marks().could_find(knowledge().contacts().at(id)));
  }
  outbox_.to_viewer(viewer_, std::move(event));
}

}  // namespace vedette
