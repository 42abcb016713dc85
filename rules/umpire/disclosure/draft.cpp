#include "rules/umpire/disclosure/draft.hpp"

#include <utility>

namespace vedette {

void Draft::add(const EncodedEvent& event, bool may_join_steps) {
  constexpr std::size_t usual_size = 127;
  const std::size_t start = events_.size();
  if (start == 0) events_.reserve(usual_size);
  events_ += event.bytes();
  if (!may_join_steps) return;
  const auto mention = [&](ContactId contact, bool is_a_step) {
    mentions_.push_back({contact, is_a_step, start, event.bytes().size()});
  };
  if (const auto* moved = event.as<packed::ContactMoved>()) mention(moved->id, true);
  if (const auto* found = event.as<packed::ContactFound>()) mention(found->contact.id(), false);
  if (const auto* changed = event.as<packed::ContactChanged>())
    mention(changed->contact.id(), false);
  // A combat may name the place where it was.
  if (const auto* other = event.as<v1::Event>(); other != nullptr && other->has_notice())
    mention(0, false);
}

void Draft::drop_last_step_but_one(ContactId contact) {
  bool has_a_later_step = false;
  for (auto mention = mentions_.rbegin(); mention != mentions_.rend(); ++mention) {
    if (mention->contact != contact && mention->contact != 0) continue;
    if (!mention->is_a_step) return;
    if (!std::exchange(has_a_later_step, true)) continue;
    events_.erase(mention->start, mention->size);
    for (auto later = mention.base(); later != mentions_.end(); ++later)
      later->start -= mention->size;
    mentions_.erase(std::prev(mention.base()));
    return;
  }
}

std::string Draft::take() {
  mentions_.clear();
  return std::exchange(events_, {});
}

}  // namespace vedette
