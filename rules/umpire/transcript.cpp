#include "rules/umpire/transcript.hpp"

namespace vedette {

v1::Transcript transcript_page(const Scenario& scenario, const GameParameters& parameters,
                               const History& history, SeatIndex seat,
                               const v1::AskReplay& question, std::uint64_t last) {
  v1::Transcript page;
  page.set_seat(scenario.seat(seat).name);
  if (question.after() == 0) {
    *page.mutable_opening() = view_at(history, seat, 0);
    *page.mutable_opening()->mutable_briefing() = briefing_for(scenario, parameters, seat);
  }
  if (question.after() >= last) return page;
  std::size_t bytes = 0;
  read_updates(history, seat, question.after(),
               [&](const v1::Update& update, std::uint64_t position) {
                 page.set_more(bytes >= page_of_updates_bytes);
                 if (page.more()) return false;
                 *page.add_updates() = update;
                 if (question.positions()) page.add_positions(position);
                 bytes += update.ByteSizeLong();
                 return update.sequence() < last;
               });
  return page;
}

std::vector<SeatIndex> seats_in_export(const Game& game, Asker asker) {
  std::vector<SeatIndex> seats;
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
    if (seat == asker.seat || (asker.is_holder && game.is_over())) seats.push_back(seat);
  }
  return seats;
}

}  // namespace vedette
