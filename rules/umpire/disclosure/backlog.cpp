#include "rules/umpire/disclosure/backlog.hpp"

#include <algorithm>
#include <ranges>

namespace vedette {

void blur_past_phases(v1::Update& update) {
  auto& events = *update.mutable_events();
  const auto begins_afresh = [](const v1::Event& event) {
    return event.has_phase_began() || event.has_reset();
  };
  const auto latest = std::ranges::find_if(events.rbegin(), events.rend(), begins_afresh);
  if (latest == events.rend()) return;
  const auto end_of_past = std::prev(latest.base());
  for (v1::Event& event : std::ranges::subrange(events.begin(), end_of_past)) {
    if (event.has_phase_began()) event.mutable_phase_began()->clear_deadline_ms();
  }
  const auto is_readiness = [](const v1::Event& event) { return event.has_seat_ready(); };
  events.erase(std::remove_if(events.begin(), end_of_past, is_readiness), end_of_past);
}

}  // namespace vedette
