#include "rules/umpire/disclosure/last_known_marks.hpp"

#include "rules/seat/seat_context.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/disclosure/contact.hpp"

namespace vedette {

void LastKnownMarks::check_around(std::vector<Spot> posts) {
  if (posts.empty() || knowledge().last_known().empty()) return;
  std::ranges::sort(posts);
  posts.erase(std::ranges::unique(posts).begin(), posts.end());
  check(marks_near(posts), posts);
}

void LastKnownMarks::check_all() {
  check(every_mark(), {});
}

std::vector<ContactId> LastKnownMarks::every_mark() const {
  std::vector<ContactId> ids;
  for (const KnownContact& mark : knowledge().last_known()) ids.push_back(mark.id());
  return ids;
}

/// May return some that are farther off.
std::vector<ContactId> LastKnownMarks::marks_near(std::span<const Spot> posts) const {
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

bool LastKnownMarks::could_find(const KnownContact& contact, std::span<const Spot> posts) const {
  Stand stand = stand_of(truth_.board(), contact);
  const Figure& usual = truth_.scenario().public_rules.usual_figure;
  if (!contact.has_contents()) stand = {stand.at, usual.base, usual.height};
  std::optional<TraitSet> traits;
  if (contact.look().units == 1) {
    traits = contact.look().has_traits
                 ? truth_.scenario().rules.traits.set_of(contact.units().front().traits())
                 : TraitSet();
  }
  return truth_.sight().could_find(viewer_, stand, traits, posts);
}

void LastKnownMarks::clear_those_seen_leaving(std::uint32_t turn) {
  std::vector<ContactId> ids;
  for (const KnownContact& mark : knowledge().last_known()) {
    if (mark.seen_leaving() && mark.turn() < turn && !is_of_a_friend(mark))
      ids.push_back(mark.id());
  }
  for (const ContactId id : ids) clear(id);
}

void LastKnownMarks::check(std::vector<ContactId> ids, std::span<const Spot> posts) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  for (const ContactId id : ids) {
    const KnownContact& mark = knowledge().last_known().at(id);
    if (mark.seen_leaving() || is_of_a_friend(mark)) continue;
    if (could_find(mark, posts)) clear(id);
  }
}

void LastKnownMarks::clear_under(Spot spot) {
  const Place place(truth_.board(), spot);
  for (const ContactId id : knowledge().last_known_at(place)) {
    const KnownContact& lost = knowledge().last_known().at(id);
    if (!is_of_a_friend(lost) &&
        (lost.look() == knowledge().contact_at(place)->look() || could_find(lost)))
      clear(id);
  }
}

void LastKnownMarks::clear_friends_seen_at(std::span<const Spot> spots) {
  if (knowledge().last_known().empty()) return;
  std::set<Likeness> seen;
  for (const Spot spot : spots) {
    const KnownContact* contact = knowledge().contact_at({truth_.board(), spot});
    if (contact == nullptr || !is_of_a_friend(*contact)) continue;
    for (const v1::SeenUnit& unit : contact->units())
      seen.emplace(unit.name(), unit.type(), unit.formation());
  }
  if (!seen.empty()) clear_friends(std::move(seen), false);
}

void LastKnownMarks::clear_those_now_commanded() {
  if (!truth_.scenario().has_couriers() || viewer_ == no_viewer) return;
  std::set<Likeness> seen;
  for (const KnownUnit& unit : knowledge().units())
    seen.emplace(unit.name(), unit.type(), unit.formation());
  clear_friends(std::move(seen), true);
}

bool LastKnownMarks::is_of_a_friend(const KnownContact& contact) const {
  return truth_.scenario().has_couriers() &&
         side_of(contact) == truth_.scenario().seat(viewer_).side;
}

void LastKnownMarks::clear_friends(std::set<Likeness> seen, bool is_certain) {
  const auto is_seen = [&](const v1::SeenUnit& unit) {
    return seen.contains({unit.name(), unit.type(), unit.formation()});
  };
  const auto note_names = [&](const KnownContact& contact) {
    for (const v1::SeenUnit& unit : contact.units()) {
      if (!unit.name().empty()) seen.emplace(unit.name(), unit.type(), unit.formation());
    }
  };
  std::vector<const KnownContact*> marks;
  for (const KnownContact& mark : knowledge().last_known()) {
    if (is_of_a_friend(mark)) marks.push_back(&mark);
  }
  const auto has_one_seen = [&](const KnownContact* mark) {
    return std::ranges::any_of(mark->units(), is_seen);
  };
  if (std::ranges::none_of(marks, has_one_seen)) return;

  for (const KnownContact& contact : knowledge().contacts()) {
    if (is_of_a_friend(contact)) note_names(contact);
  }
  std::ranges::sort(marks, std::greater<>(),
                    [](const KnownContact* mark) { return std::pair(mark->turn(), mark->id()); });
  std::set<ContactId> outdated;
  for (const KnownContact* mark : marks) {
    const std::vector<v1::SeenUnit> units = mark->units();
    const bool are_named = std::ranges::count(units, "", &v1::SeenUnit::name) == 0;
    if (std::ranges::all_of(units, is_seen) && (is_certain || are_named || could_find(*mark)))
      outdated.insert(mark->id());
    note_names(*mark);
  }
  for (const ContactId id : outdated) clear(id);
}

void LastKnownMarks::clear(ContactId id) {
  outbox_.to_viewer(viewer_, packed::LastKnownCleared{id});
}

}  // namespace vedette
