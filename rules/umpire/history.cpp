#include "rules/umpire/history.hpp"

#include <algorithm>
#include <ranges>

namespace vedette {
namespace {

/// 0 if the entry tells the seat nothing.
std::uint64_t last_sequence_in(const record::Entry& entry, SeatIndex seat) {
  for (const record::Told& told : std::views::reverse(entry.told())) {
    if (told.seat() == seat) return told.update().sequence();
  }
  return 0;
}

/// The last position by which the seat had been told nothing beyond `sequence`. The search gallops
/// back from the end, where the answer usually is, and then halves what is left.
std::uint64_t last_position_at(const History& history, SeatIndex seat, std::uint64_t sequence) {
  std::uint64_t found = history.length();
  std::uint64_t low = 0;
  std::uint64_t high = found;
  for (std::uint64_t stride = 1; low < high; stride *= 2) {
    stride = std::min(stride, (high - low + 1) / 2);
    const std::uint64_t start = high - stride;
    std::uint64_t position = start;
    std::uint64_t told = 0;
    while (told == 0 && position < high) told = last_sequence_in(history.entry(++position), seat);
    if (told > sequence) found = position - 1;
    if (told == 0 || told > sequence) {
      high = start;
    } else {
      low = position;
    }
  }
  return found;
}

}  // namespace

std::string ArchiveHistory::picture(const std::string& id) const {
  const auto found = std::ranges::find(archive_.pictures(), id, &record::PictureBytes::id);
  return found == archive_.pictures().end() ? "" : found->data();
}

bool GreatestOrderIds::is_greater(SeatIndex seat, const std::string& order_id) const {
  const std::string& greatest = of(seat);
  return order_id.size() != greatest.size() ? order_id.size() > greatest.size()
                                            : order_id > greatest;
}

void GreatestOrderIds::note(SeatIndex seat, const std::string& order_id) {
  if (is_greater(seat, order_id)) ids_[seat] = order_id;
}

record::Checkpoint checkpoint_of(const std::vector<Knowledge>& seats,
                                 const GreatestOrderIds& order_ids, record::Touches touches) {
  record::Checkpoint checkpoint;
  for (SeatIndex seat = 0; seat < seats.size(); ++seat) {
    record::SeatState& state = *checkpoint.add_seats();
    *state.mutable_view() = seats[seat].snapshot();
    state.set_greatest_order_id(order_ids.of(seat));
  }
  *checkpoint.mutable_touches() = std::move(touches);
  return checkpoint;
}

ReplayState::ReplayState(const record::Checkpoint& checkpoint)
    : touches(checkpoint.touches()), order_ids(static_cast<std::size_t>(checkpoint.seats_size())) {
  seats.reserve(static_cast<std::size_t>(checkpoint.seats_size()));
  for (const record::SeatState& state : checkpoint.seats()) {
    const auto seat = static_cast<SeatIndex>(seats.size());
    order_ids.note(seat, state.greatest_order_id());
    if (state.has_withheld()) withheld[seat] = state.withheld();
    seats.emplace_back(state.view());
  }
}

void ReplayState::apply(const record::Entry& entry) {
  for (const record::Told& told : entry.told()) {
    seats.at(told.seat()).apply(told.update());
    withheld.erase(told.seat());
  }
  for (const record::Told& each : entry.withheld()) withheld[each.seat()].MergeFrom(each.update());
  if (entry.has_touches()) touches = entry.touches();
  if (entry.has_order()) order_ids.note(entry.seat(), entry.order().id());
}

record::Checkpoint ReplayState::checkpoint() const {
  record::Checkpoint checkpoint = checkpoint_of(seats, order_ids, touches);
  for (const auto& [seat, update] : withheld)
    *checkpoint.mutable_seats()->at(static_cast<int>(seat)).mutable_withheld() = update;
  return checkpoint;
}

Backlogs ReplayState::take_backlogs(const Scenario& scenario) {
  Backlogs backlogs;
  for (SeatIndex seat = 0; seat < seats.size(); ++seat) {
    Knowledge& known = seats[seat];
    if (known.waits_until(scenario.seat(seat).name) == 0 || known.result()) continue;
    const Backlog& backlog =
        backlogs.emplace(seat, Backlog{known, std::move(withheld[seat])}).first->second;
    for (const v1::Event& event : backlog.withheld.events()) known.apply(event);
  }
  withheld.clear();
  return backlogs;
}

ReplayState replay_state_at(const History& history, SeatIndex referee, std::uint64_t sequence) {
  const std::uint64_t last = last_position_at(history, referee, sequence);
  auto [position, checkpoint] = history.checkpoint_by(last);
  ReplayState state(checkpoint);
  while (position < last) state.apply(history.entry(++position));
  return state;
}

v1::Snapshot view_at(const History& history, SeatIndex seat, std::uint64_t sequence) {
  auto [position, checkpoint] =
      history.checkpoint_by(sequence == 0 ? 0 : last_position_at(history, seat, sequence));
  Knowledge knowledge(checkpoint.seats().at(static_cast<int>(seat)).view());
  while (knowledge.sequence() < sequence && position < history.length()) {
    for (const record::Told& told : history.entry(++position).told()) {
      if (told.seat() == seat && told.update().sequence() <= sequence)
        knowledge.apply(told.update());
    }
  }
  return knowledge.snapshot();
}

void read_updates(const History& history, SeatIndex seat, std::uint64_t after,
                  const UpdateVisitor& visit) {
  std::uint64_t position = after == 0 ? 0 : last_position_at(history, seat, after);
  while (position < history.length()) {
    for (const record::Told& told : history.entry(++position).told()) {
      if (told.seat() != seat || told.update().sequence() <= after) continue;
      if (!visit(told.update(), position)) return;
    }
  }
}

void read_updates_backwards(const History& history, SeatIndex seat, const UpdateVisitor& visit) {
  for (std::uint64_t position = history.length(); position > 0; --position) {
    for (const record::Told& told : std::views::reverse(history.entry(position).told())) {
      if (told.seat() == seat && !visit(told.update(), position)) return;
    }
  }
}

}  // namespace vedette
