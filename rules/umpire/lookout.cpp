#include "rules/umpire/lookout.hpp"

#include "rules/seat/wire.hpp"
#include "rules/umpire/contact.hpp"

namespace vedette {
namespace {

bool includes(const std::vector<Hex>& hexes, Hex hex) {
  return std::ranges::find(hexes, hex) != hexes.end();
}

}  // namespace

void Lookout::report(std::vector<Hex> hexes, const Witnessed& witnessed) {
  report_steps(witnessed);
  std::ranges::sort(hexes);
  hexes.erase(std::ranges::unique(hexes).begin(), hexes.end());
  for (const Hex hex : hexes) report_hex(hex, witnessed);
}

v1::Place Lookout::place(Hex hex) const {
  return place_of(truth_.scenario().grid(), hex);
}

/// A stack that stays in view keeps its id. Where two meet, the one that was there first does.
void Lookout::report_steps(const Witnessed& witnessed) {
  std::map<Hex, ContactId> origins;
  std::map<Hex, ContactId> holders;
  for (const auto& [from, to] : witnessed.steps) {
    if (const v1::Contact* origin = knowledge().contact_at(place(from))) {
      origins[from] = origin->id();
    }
    const v1::Contact* holder = knowledge().contact_at(place(to));
    if (holder != nullptr && !witnessed.vacated.contains(to)) holders[to] = holder->id();
  }
  std::set<Hex> unclaimed = witnessed.vacated;
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || holders.contains(to)) continue;
    v1::Contact arrived = contact_in(truth_, viewer_, to).value();
    if (unclaimed.erase(from) > 0) {
      tell_changed(knowledge().contacts().at(origins[from]), std::move(arrived), false);
    } else {
      tell_found(std::move(arrived), origins[from]);
    }
    holders[to] = knowledge().contact_at(place(to))->id();
    clear_marks_under(to);
  }
  for (const auto& [from, to] : witnessed.steps) {
    if (!origins.contains(from) || unclaimed.erase(from) == 0) continue;
    tell_lost(origins[from], v1::FATE_JOINED, from, holders[to]);
  }
}

void Lookout::report_hex(Hex hex, const Witnessed& witnessed) {
  const v1::Contact* known = knowledge().contact_at(place(hex));
  std::optional<v1::Contact> now = contact_in(truth_, viewer_, hex);
  if (!now) {
    if (known == nullptr) return;
    const bool destroyed = includes(witnessed.losses, hex) && !includes(witnessed.survivors, hex);
    tell_lost(known->id(), destroyed ? v1::FATE_DESTROYED : v1::FATE_OUT_OF_SIGHT, hex);
    return;
  }
  // A change that does not show must do nothing, or a hidden unit could be told by its effects.
  if (known != nullptr && look_alike(*known, *now)) return;
  if (known == nullptr) {
    tell_found(std::move(*now), 0);
  } else {
    tell_changed(*known, std::move(*now), includes(witnessed.losses, hex));
  }
  clear_marks_under(hex);
}

void Lookout::tell_found(v1::Contact contact, ContactId split_from) {
  contact.set_id(knowledge().last_contact_id() + 1);
  v1::Event event;
  *event.mutable_contact_found()->mutable_contact() = std::move(contact);
  event.mutable_contact_found()->set_split_from(split_from);
  mail_.to_side(viewer_, event);
}

void Lookout::tell_changed(const v1::Contact& known, v1::Contact now, bool losses) {
  v1::Event event;
  if (look_alike(known, now)) {
    event.mutable_contact_moved()->set_id(known.id());
    *event.mutable_contact_moved()->mutable_to() = now.at();
  } else {
    now.set_id(known.id());
    *event.mutable_contact_changed()->mutable_contact() = std::move(now);
    event.mutable_contact_changed()->set_losses(losses);
  }
  mail_.to_side(viewer_, event);
}

void Lookout::tell_lost(ContactId id, v1::Fate fate, Hex hex, ContactId joined) {
  v1::Event event;
  v1::ContactLost& lost = *event.mutable_contact_lost();
  lost.set_id(id);
  lost.set_fate(fate);
  lost.set_joined(joined);
  if (fate == v1::FATE_OUT_OF_SIGHT) {
    lost.set_turn(truth_.moment().turn);
    lost.set_seen_leaving(truth_.sight().could_observe(viewer_, hex));
  }
  mail_.to_side(viewer_, event);
}

void Lookout::check_marks_around(const std::set<Hex>& posts) {
  if (knowledge().last_known().empty()) return;
  std::vector<ContactId> ids;
  const auto gather = [&](Hex hex) {
    if (!truth_.scenario().grid().contains(hex)) return;
    std::ranges::copy(knowledge().last_known_at(place(hex)), std::back_inserter(ids));
  };
  for (const Hex post : posts) {
    gather(post);
    for (const HexLine& line : truth_.sight().lines()) gather(post + line.offset);
  }
  check_marks(std::move(ids));
}

void Lookout::check_all_marks() {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) ids.push_back(id);
  check_marks(std::move(ids));
}

void Lookout::clear_marks_seen_leaving(std::uint32_t turn) {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) {
    if (mark.seen_leaving() && mark.turn() < turn) ids.push_back(id);
  }
  std::ranges::sort(ids);
  for (const ContactId id : ids) clear_mark(id);
}

void Lookout::check_marks(std::vector<ContactId> ids) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  for (const ContactId id : ids) {
    const v1::LastKnown& mark = knowledge().last_known().at(id);
    if (mark.seen_leaving()) continue;
    const Hex hex = *hex_at(truth_.scenario().grid(), mark.contact().at());
    if (truth_.sight().could_observe(viewer_, hex)) clear_mark(id);
  }
}

/// A new contact replaces a mark if it shows the whole hex, or says all that the mark says.
void Lookout::clear_marks_under(Hex hex) {
  if (knowledge().last_known().empty()) return;
  const v1::Contact& contact = *knowledge().contact_at(place(hex));
  for (const ContactId id : knowledge().last_known_at(contact.at())) {
    const bool repeats_it = look_alike(knowledge().last_known().at(id).contact(), contact);
    if (repeats_it || truth_.sight().could_observe(viewer_, hex)) clear_mark(id);
  }
}

void Lookout::clear_mark(ContactId id) {
  v1::Event event;
  event.mutable_last_known_cleared()->set_id(id);
  mail_.to_side(viewer_, event);
}

}  // namespace vedette
