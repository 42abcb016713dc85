#include "rules/seat/label_index.hpp"

#include <algorithm>
#include <utility>

namespace vedette {

void LabelIndex::add(Label label, std::uint32_t number) {
  if (2 * ++count_ > slots_.size()) {
    const std::size_t size = std::max<std::size_t>(2 * slots_.size(), 16);
    for (const Slot slot : std::exchange(slots_, std::vector<Slot>(size))) {
      if (slot.hash != 0) put(slot);
    }
  }
  put({label.hash(), number});
}

void LabelIndex::remove(Label label, std::uint32_t number) {
  if (count_ == 0) return;
  const std::uint32_t hash = label.hash();
  std::size_t at = wrapped(hash);
  for (; slots_[at].hash != hash || slots_[at].number != number; at = wrapped(at + 1)) {
    if (slots_[at].hash == 0) return;
  }
  --count_;
  // Later entries of the cluster move back into the gap, so that it breaks no probe sequence.
  for (std::size_t next = wrapped(at + 1); slots_[next].hash != 0; next = wrapped(next + 1)) {
    if (wrapped(next - slots_[next].hash) >= wrapped(next - at))
      slots_[std::exchange(at, next)] = slots_[next];
  }
  slots_[at] = {};
}

void LabelIndex::close_gap(std::uint32_t removed) {
  for (Slot& slot : slots_) slot.number -= slot.number > removed ? 1 : 0;
}

void LabelIndex::put(Slot slot) {
  std::size_t at = wrapped(slot.hash);
  while (slots_[at].hash != 0) at = wrapped(at + 1);
  slots_[at] = slot;
}

}  // namespace vedette
