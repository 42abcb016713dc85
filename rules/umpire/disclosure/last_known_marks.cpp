#include "rules/umpire/disclosure/last_known_marks.hpp"

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"

namespace vedette {

void LastKnownMarks::check_around(const std::set<Spot>& posts) {
  if (posts.empty() || knowledge().last_known().empty()) return;
  check(marks_near(posts), std::vector(posts.begin(), posts.end()));
}

void LastKnownMarks::check_all() {
  check(every_mark(), {});
}

std::vector<ContactId> LastKnownMarks::every_mark() const {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) ids.push_back(id);
  return ids;
}

/// May return some that are farther off.
std::vector<ContactId> LastKnownMarks::marks_near(const std::set<Spot>& posts) const {
  // A mark is taken to be of the usual size unless it shows more.
  const Length reach = truth_.sight().judge().reach() + knowledge().largest_base() +
                       truth_.scenario().public_rules.usual_figure.base;
  if (reach >= unlimited_range) return every_mark();
  std::vector<ContactId> ids;
  for (const Spot post : posts)
    std::ranges::copy(knowledge().last_known_near(truth_.board(), post, reach),
                      std::back_inserter(ids));
  return ids;
}

bool LastKnownMarks::could_find(const v1::Contact& contact, std::span<const Spot> posts) const {
  Stand stand = stand_of(truth_.board(), contact);
  const Figure& usual = truth_.scenario().public_rules.usual_figure;
  if (!contact.has_contents()) stand = {stand.at, usual.base, usual.height};
  std::optional<TraitSet> traits;
  if (contact.contents().units_size() == 1) {
    traits = truth_.scenario().rules.traits.set_of(contact.contents().units(0).traits());
  }
  return truth_.sight().could_find(viewer_, stand, traits, posts);
}

void LastKnownMarks::clear_those_seen_leaving(std::uint32_t turn) {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) {
    if (mark.seen_leaving() && mark.turn() < turn && !is_of_a_friend(mark.contact()))
      ids.push_back(id);
  }
  std::ranges::sort(ids);
  for (const ContactId id : ids) clear(id);
}

void LastKnownMarks::check(std::vector<ContactId> ids, std::span<const Spot> posts) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  for (const ContactId id : ids) {
    const v1::LastKnown& mark = knowledge().last_known().at(id);
    if (mark.seen_leaving() || is_of_a_friend(mark.contact())) continue;
    if (could_find(mark.contact(), posts)) clear(id);
  }
}

void LastKnownMarks::clear_under(const v1::Contact& contact) {
  if (knowledge().last_known().empty()) return;
  for (const ContactId id : knowledge().last_known_at(contact.at())) {
    const v1::Contact& lost = knowledge().last_known().at(id).contact();
    if (!is_of_a_friend(lost) && (look_alike(lost, contact) || could_find(lost))) clear(id);
  }
}

void LastKnownMarks::clear_friends_seen_at(std::span<const Spot> spots) {
  std::set<Likeness> seen;
  for (const Spot spot : spots) {
    const v1::Contact* contact = knowledge().contact_at(place_of(truth_.board(), spot));
    if (contact == nullptr || !is_of_a_friend(*contact)) continue;
    for (const v1::SeenUnit& unit : contact->contents().units())
      seen.emplace(unit.name(), unit.type(), unit.formation());
  }
  if (!seen.empty()) clear_friends(std::move(seen), false);
}

void LastKnownMarks::clear_those_now_commanded() {
  if (!truth_.scenario().has_couriers() || viewer_ == no_viewer) return;
  std::set<Likeness> seen;
  for (const v1::Unit& unit : knowledge().units())
    seen.emplace(unit.name(), unit.type(), unit.formation());
  clear_friends(std::move(seen), true);
}

bool LastKnownMarks::is_of_a_friend(const v1::Contact& contact) const {
  return side_of(contact) == truth_.scenario().seat(viewer_).side;
}

void LastKnownMarks::clear_friends(std::set<Likeness> seen, bool is_certain) {
  const auto is_seen = [&](const v1::SeenUnit& unit) {
    return seen.contains({unit.name(), unit.type(), unit.formation()});
  };
  const auto note_names = [&](const v1::Contact& contact) {
    for (const v1::SeenUnit& unit : contact.contents().units()) {
      if (!unit.name().empty()) seen.emplace(unit.name(), unit.type(), unit.formation());
    }
  };
  std::vector<const v1::LastKnown*> marks;
  for (const auto& [id, mark] : knowledge().last_known()) {
    if (is_of_a_friend(mark.contact())) marks.push_back(&mark);
  }
  const auto has_one_seen = [&](const v1::LastKnown* mark) {
    return std::ranges::any_of(mark->contact().contents().units(), is_seen);
  };
  if (std::ranges::none_of(marks, has_one_seen)) return;

  for (const auto& [id, contact] : knowledge().contacts()) {
    if (is_of_a_friend(contact)) note_names(contact);
  }
  std::ranges::sort(marks, std::greater<>(), [](const v1::LastKnown* mark) {
    return std::pair(mark->turn(), mark->contact().id());
  });
  std::set<ContactId> outdated;
  for (const v1::LastKnown* mark : marks) {
    const auto& units = mark->contact().contents().units();
    const bool are_named = std::ranges::count(units, "", &v1::SeenUnit::name) == 0;
    if (std::ranges::all_of(units, is_seen) &&
        (is_certain || are_named || could_find(mark->contact())))
      outdated.insert(mark->contact().id());
    note_names(mark->contact());
  }
  for (const ContactId id : outdated) clear(id);
}

void LastKnownMarks::clear(ContactId id) {
  v1::Event event;
  event.mutable_last_known_cleared()->set_id(id);
  outbox_.to_viewer(viewer_, std::move(event));
}

}  // namespace vedette
