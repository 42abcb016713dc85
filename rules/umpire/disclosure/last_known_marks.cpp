#include "rules/umpire/disclosure/last_known_marks.hpp"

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

/// May return extra marks, when that is faster than searching each hex.
std::vector<ContactId> LastKnownMarks::marks_near(const std::set<Spot>& posts) const {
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

bool LastKnownMarks::could_find(const v1::Contact& contact, std::span<const Spot> posts) const {
  Stand stand = stand_of(truth_.board(), contact);
  const Figure& usual = truth_.scenario().public_rules.usual_figure;
  if (!contact.has_contents()) stand = {stand.at, usual.base, usual.height};
  std::optional<TraitSet> traits;
  if (truth_.spotting() != nullptr && contact.contents().units_size() == 1) {
    traits = truth_.scenario().rules.traits.set_of(contact.contents().units(0).traits());
  }
  return truth_.observations().could_find(viewer_, stand, traits, posts);
}

void LastKnownMarks::clear_those_seen_leaving(std::uint32_t turn) {
  std::vector<ContactId> ids;
  for (const auto& [id, mark] : knowledge().last_known()) {
    if (mark.seen_leaving() && mark.turn() < turn) ids.push_back(id);
  }
  std::ranges::sort(ids);
  for (const ContactId id : ids) clear(id);
}

void LastKnownMarks::check(std::vector<ContactId> ids, std::span<const Spot> posts) {
  std::ranges::sort(ids);
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  for (const ContactId id : ids) {
    const v1::LastKnown& mark = knowledge().last_known().at(id);
    if (mark.seen_leaving()) continue;
    if (could_find(mark.contact(), posts)) clear(id);
  }
}

void LastKnownMarks::clear_under(const v1::Contact& contact) {
  if (knowledge().last_known().empty()) return;
  for (const ContactId id : knowledge().last_known_at(label_of(contact.at()))) {
    const v1::Contact& lost = knowledge().last_known().at(id).contact();
    if (look_alike(lost, contact) || could_find(lost)) clear(id);
  }
}

void LastKnownMarks::clear(ContactId id) {
  v1::Event event;
  event.mutable_last_known_cleared()->set_id(id);
  outbox_.to_viewer(viewer_, std::move(event));
}

}  // namespace vedette
