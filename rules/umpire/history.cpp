#include "rules/umpire/history.hpp"

namespace vedette {

ReplayState::ReplayState(const record::Checkpoint& checkpoint) : touches(checkpoint.touches()) {
  for (const record::SeatState& state : checkpoint.seats()) seats.emplace_back(state.view());
}

void ReplayState::apply(const record::Entry& entry) {
  for (const record::Told& told : entry.told()) seats.at(told.seat()).apply(told.update());
  if (entry.has_touches()) touches = entry.touches();
}

ReplayState replay_state_at(const record::Archive& history, SeatIndex referee,
                            std::uint64_t sequence) {
  const auto goes_too_far = [&](const record::Told& told) {
    return told.seat() == referee && told.update().sequence() > sequence;
  };
  ReplayState state(history.opening());
  for (const record::Entry& entry : history.entries()) {
    if (std::ranges::any_of(entry.told(), goes_too_far)) break;
    state.apply(entry);
  }
  return state;
}

std::vector<const v1::Update*> updates_to(const record::Archive& history, SeatIndex seat) {
  std::vector<const v1::Update*> updates;
  for (const record::Entry& entry : history.entries()) {
    for (const record::Told& told : entry.told()) {
      if (told.seat() == seat) updates.push_back(&told.update());
    }
  }
  return updates;
}

v1::Snapshot view_after(const record::Archive& history, SeatIndex seat,
                        std::span<const v1::Update* const> updates) {
  Knowledge knowledge(history.opening().seats().at(static_cast<int>(seat)).view());
  for (const v1::Update* update : updates) knowledge.apply(*update);
  return knowledge.snapshot();
}

}  // namespace vedette
