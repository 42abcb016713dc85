#include "rules/umpire/disclosure/contact_reporter.hpp"

#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"

namespace vedette {
namespace {

bool includes(const std::vector<Spot>& spots, Spot spot) {
  return std::ranges::find(spots, spot) != spots.end();
}

}  // namespace

void ContactReporter::report(std::vector<Spot> spots, const Witnessed& witnessed) {
  if (truth_.spotting() != nullptr) report_clouds();
  report_steps(witnessed);
  std::ranges::sort(spots);
  spots.erase(std::ranges::unique(spots).begin(), spots.end());
  for (const Spot spot : spots) report_spot(spot, witnessed);
}

const v1::Contact* ContactReporter::contact_at(Spot spot) const {
  return knowledge().contact_at(truth_.board().label(spot));
}

/// A stack that stays in view keeps its id. Where two meet, the one that was there first does.
void ContactReporter::report_steps(const Witnessed& witnessed) {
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
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || holders.contains(to)) continue;
    v1::Contact arrived = contact_in(truth_, viewer_, to).value();
    if (unclaimed.erase(from) > 0) {
      tell_changed(knowledge().contacts().at(origins[from]), std::move(arrived), false);
    } else {
      tell_found(std::move(arrived), origins[from]);
    }
    holders[to] = contact_at(to)->id();
    clear_marks_under(to);
  }
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || unclaimed.erase(from) == 0) continue;
    tell_lost(origins[from], v1::FATE_JOINED, holders[to]);
  }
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
  // A change that does not show must do nothing, or a hidden unit could be told by its effects.
  if (known != nullptr && look_alike(*known, *now)) return;
  if (known == nullptr) {
    tell_found(std::move(*now), 0);
  } else {
    tell_changed(*known, std::move(*now), includes(witnessed.losses, spot));
  }
  clear_marks_under(spot);
}

void ContactReporter::tell_found(v1::Contact contact, ContactId split_from) {
  contact.set_id(knowledge().last_contact_id() + 1);
  v1::Event event;
  *event.mutable_contact_found()->mutable_contact() = std::move(contact);
  event.mutable_contact_found()->set_split_from(split_from);
  outbox_.to_viewer(viewer_, event);
  if (split_from == 0) write_up(event.contact_found().contact());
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
  if (shows_more) write_up(event.contact_changed().contact());
}

void ContactReporter::tell_lost(ContactId id, v1::Fate fate, ContactId joined) {
  v1::Event event;
  v1::ContactLost& lost = *event.mutable_contact_lost();
  lost.set_id(id);
  lost.set_fate(fate);
  lost.set_joined(joined);
  if (fate == v1::FATE_OUT_OF_SIGHT) {
    lost.set_turn(truth_.moment().turn);
    lost.set_seen_leaving(could_find(knowledge().contacts().at(id)));
  }
  outbox_.to_viewer(viewer_, std::move(event));
}

void ContactReporter::check_marks_around(const std::set<Spot>& posts) {
  if (posts.empty() || knowledge().last_known().empty()) return;
  check_marks(marks_near(posts), std::vector(posts.begin(), posts.end()));
}

void ContactReporter::check_all_marks() {
  check_marks(every_mark(), {});
}

std::vector<ContactId> ContactReporter::every_mark() const {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) ids.push_back(id);
  return ids;
}

/// It may give more, where that is quicker than looking in each hex.
std::vector<ContactId> ContactReporter::marks_near(const std::set<Spot>& posts) const {
  const int reach = truth_.sight().reach();
  if (truth_.board().is_table() || truth_.spotting() != nullptr ||
      std::cmp_less(knowledge().last_known().size(), reach * reach)) {
    return every_mark();
  }
  std::vector<ContactId> ids;
  for (const Spot post : posts) {
    for_each_within(reach, post.hex(), [&](Hex hex) {
      if (!truth_.board().contains(hex)) return;
      std::ranges::copy(knowledge().last_known_at(truth_.board().label(hex)),
                        std::back_inserter(ids));
    });
  }
  return ids;
}

bool ContactReporter::could_find(const v1::Contact& contact, std::span<const Spot> posts) const {
  Stand stand = stand_of(truth_.board(), contact);
  const Figure& usual = truth_.scenario().public_rules.usual_figure;
  if (!contact.has_contents()) stand = {stand.at, usual.base, usual.height};
  std::optional<TraitSet> traits;
  if (truth_.spotting() != nullptr && contact.contents().units_size() == 1) {
    traits = truth_.scenario().rules.traits.set_of(contact.contents().units(0).traits());
  }
  return truth_.observations().could_find(viewer_, stand, traits, posts);
}

void ContactReporter::clear_marks_seen_leaving(std::uint32_t turn) {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) {
    if (mark.seen_leaving() && mark.turn() < turn) ids.push_back(id);
  }
  std::ranges::sort(ids);
  for (const ContactId id : ids) clear_mark(id);
}

void ContactReporter::check_marks(std::vector<ContactId> ids, std::span<const Spot> posts) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  for (const ContactId id : ids) {
    const v1::LastKnown& mark = knowledge().last_known().at(id);
    if (mark.seen_leaving()) continue;
    if (could_find(mark.contact(), posts)) clear_mark(id);
  }
}

/// A new contact replaces a mark if it shows the whole place, or says all that the mark says.
void ContactReporter::clear_marks_under(Spot spot) {
  if (knowledge().last_known().empty()) return;
  const v1::Contact& contact = *contact_at(spot);
  for (const ContactId id : knowledge().last_known_at(label_of(contact.at()))) {
    const v1::Contact& lost = knowledge().last_known().at(id).contact();
    if (look_alike(lost, contact) || could_find(lost)) clear_mark(id);
  }
}

void ContactReporter::clear_mark(ContactId id) {
  v1::Event event;
  event.mutable_last_known_cleared()->set_id(id);
  outbox_.to_viewer(viewer_, std::move(event));
}

}  // namespace vedette
