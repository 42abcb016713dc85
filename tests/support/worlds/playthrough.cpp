#include "tests/support/worlds/playthrough.hpp"

namespace vedette::test {

Playthrough::Playthrough(const std::shared_ptr<const Scenario>& scenario, const std::string& secret)
    : game_(scenario, {secret}) {
  *history_.mutable_setup() = game_.setup();
  *history_.mutable_opening() = game_.checkpoint();
}

std::vector<record::Entry> Playthrough::play(const Step& step) {
  sequences_.push_back(game_.knowledge(referee_seat(game_.scenario())).sequence());
  ++now_ms_;
  return enact(step);
}

std::vector<record::Entry> Playthrough::play_aside(Step step) {
  before_aside_.emplace(game_, history_.entries_size());
  step.order.set_id("aside " + std::to_string(history_.entries_size()));
  return enact(std::move(step));
}

record::Entry Playthrough::submit_again(Game& other, const record::Entry& entry) const {
  const ArchiveHistory past(history_);
  return other.submit(entry.seat(), entry.order(), {entry.time_ms(), &past});
}

void Playthrough::take_back() {
  auto& [game, entries] = before_aside_.value();
  game_ = std::move(game);
  history_.mutable_entries()->DeleteSubrange(entries, history_.entries_size() - entries);
}

std::vector<record::Entry> Playthrough::enact(Step step) {
  std::vector<record::Entry> entries;
  const auto keep = [&](record::Entry entry) {
    *history_.add_entries() = entries.emplace_back(std::move(entry));
  };
  if (step.order.has_rewind()) {
    step.order.mutable_rewind()->set_sequence(sequences_.at(step.order.rewind().sequence()));
  }
  const auto& couriers = game_.knowledge(referee_seat(game_.scenario())).post().couriers();
  if (step.order.has_handle_letter() && !couriers.empty()) {
    v1::HandleLetter& order = *step.order.mutable_handle_letter();
    order.set_courier(couriers[order.courier() % couriers.size()].id());
  }
  if (step.seat != no_seat) {
    const ArchiveHistory past(history_);
    keep(game_.submit(step.seat, step.order, {now_ms_, &past}));
  } else if (const auto deadline_ms = game_.deadline_ms()) {
    keep(game_.time_out(now_ms_ = std::max(now_ms_, *deadline_ms)));
  }
  const SeatIndex umpire = referee_seat(game_.scenario());
  while (!game_.is_over() && !game_.knowledge(umpire).desk().pending().empty()) {
    v1::Order result;
    result.set_id("result " + std::to_string(history_.entries_size()));
    result.mutable_adjudicate()->set_engagement(game_.knowledge(umpire).desk().pending(0).id());
    keep(game_.submit(umpire, result, {now_ms_}));
  }
  return entries;
}

}  // namespace vedette::test
