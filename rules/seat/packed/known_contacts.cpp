#include "rules/seat/packed/known_contacts.hpp"

#include <stdexcept>

namespace vedette {

void KnownContacts::put(KnownContact contact) {
  auto place = entries_.begin() + (lower_bound(contact.id_) - entries_.data());
  if (place != entries_.end() && place->id_ == contact.id_) {
    unindex(*place);
    *place = std::move(contact);
  } else {
    // Doubling would waste much of an open game's memory.
    const auto offset = place - entries_.begin();
    if (entries_.size() == entries_.capacity()) entries_.reserve(entries_.size() * 5 / 4 + 4);
    place = entries_.insert(entries_.begin() + offset, std::move(contact));
  }
  largest_base_ = std::max<Length>(largest_base_, place->look_.base);
  index(*place);
}

void KnownContacts::apply(const packed::ContactMoved& event) {
  KnownContact& contact = entry(at(event.id, State::present));
  unindex(contact);
  contact.at_ = event.to;
  index(contact);
}

void KnownContacts::apply(const packed::ContactChanged& event) {
  at(event.contact.id(), State::present);
  put(event.contact);
}

void KnownContacts::apply(const packed::ContactLost& event) {
  KnownContact& contact = entry(at(event.id, State::present));
  unindex(contact);
  if (event.fate != v1::FATE_OUT_OF_SIGHT) {
    drop(contact);
    return;
  }
  contact.state_ = State::marked;
  contact.turn_ = event.turn;
  contact.seen_leaving_ = event.seen_leaving;
  index(contact);
}

void KnownContacts::apply(const packed::LastKnownCleared& event) {
  KnownContact& mark = entry(at(event.id, State::marked));
  unindex(mark);
  drop(mark);
}

const KnownContact* KnownContacts::contact_at(Place place) const {
  const KnownContact* found = nullptr;
  contacts_by_place_.visit_at(place, [&](ContactId id) {
    const KnownContact& contact = at(id, State::present);
    if (contact.at_ == place) found = &contact;
  });
  return found;
}

std::vector<const KnownContact*> KnownContacts::contacts_near(const Board& board, Spot spot,
                                                              Length range) const {
  std::vector<const KnownContact*> found;
  for (const ContactId id : contacts_by_place_.near(board, spot, range))
    found.push_back(&at(id, State::present));
  return found;
}

std::vector<ContactId> KnownContacts::marks_at(Place place) const {
  std::vector<ContactId> ids;
  marks_by_place_.visit_at(place, [&](ContactId id) {
    if (at(id, State::marked).at_ == place) ids.push_back(id);
  });
  std::ranges::sort(ids);
  return ids;
}

const KnownContact* KnownContacts::lower_bound(ContactId id) const {
  return std::ranges::lower_bound(entries_.data(), entries_.data() + entries_.size(), id, {},
                                  &KnownContact::id_);
}

const KnownContact* KnownContacts::find(ContactId id, State state) const {
  const KnownContact* found = lower_bound(id);
  const bool is_it =
      found != entries_.data() + entries_.size() && found->id_ == id && found->state_ == state;
  return is_it ? found : nullptr;
}

const KnownContact& KnownContacts::at(ContactId id, State state) const {
  const KnownContact* found = find(id, state);
  if (found == nullptr) throw std::out_of_range("there is no such contact");
  return *found;
}

void KnownContacts::index(const KnownContact& contact) {
  if (contact.state_ == State::marked) {
    ++marked_;
    marks_by_place_.add(contact.at_, contact.id_);
    return;
  }
  ++present_;
  // When stacks move at once, one may enter a place before the event that moves another out of it.
  if (const KnownContact* leaving = contact_at(contact.at_))
    contacts_by_place_.remove(contact.at_, leaving->id_);
  contacts_by_place_.add(contact.at_, contact.id_);
}

void KnownContacts::unindex(const KnownContact& contact) {
  if (contact.state_ == State::gone) return;
  const bool is_a_mark = contact.state_ == State::marked;
  --(is_a_mark ? marked_ : present_);
  (is_a_mark ? marks_by_place_ : contacts_by_place_).remove(contact.at_, contact.id_);
}

/// Gaps are closed several at a time, so that a loss costs no more in a larger game.
void KnownContacts::drop(KnownContact& contact) {
  contact.state_ = State::gone;
  if (std::size_t{8} * (present_ + marked_) >= 7 * entries_.size()) return;
  std::erase_if(entries_, [](const KnownContact& each) { return each.state_ == State::gone; });
}

}  // namespace vedette
