#include "server/session/gallery.hpp"

#include "server/session/catch_up.hpp"

namespace vedette::host {
namespace {

/// A sequence from which to look for the start of the turn: just before the game was last in an
/// earlier one. Nothing if it opened in this turn.
std::optional<std::uint64_t> sequence_before(std::uint32_t turn, const History& history,
                                             SeatIndex seat) {
  const auto is_earlier = [&](const v1::Event& event) {
    return (event.has_phase_began() && event.phase_began().number() < turn) ||
           (event.has_reset() && event.reset().turn().number() < turn);
  };
  std::optional<std::uint64_t> found;
  read_updates_backwards(history, seat, [&](const v1::Update& update, std::uint64_t /*position*/) {
    if (std::ranges::any_of(update.events(), is_earlier)) found = update.sequence() - 1;
    return !found;
  });
  if (!found && view_at(history, seat, 0).turn().number() < turn) return 0;
  return found;
}

/// The sequence of the first update after `after` that begins the turn. A rewind can leap forward,
/// to a turn that was taken back, and then this stops short of it.
std::uint64_t sequence_reaching(std::uint32_t turn, const History& history, SeatIndex seat,
                                std::uint64_t after) {
  const auto leaps = [&](const v1::Event& event) { return event.reset().turn().number() >= turn; };
  const auto begins = [&](const v1::Event& event) { return event.phase_began().number() >= turn; };
  std::uint64_t reached = after;
  read_updates(history, seat, after, [&](const v1::Update& update, std::uint64_t /*position*/) {
    if (std::ranges::any_of(update.events(), leaps)) return false;
    reached = update.sequence();
    return std::ranges::none_of(update.events(), begins);
  });
  return reached;
}

}  // namespace

GalleryScene::GalleryScene(const Game& game)
    : scenario(game.shared_scenario()),
      parameters(game.parameters()),
      turn(game.truth().moment().turn),
      is_over(game.is_over()),
      sequence(game.knowledge(referee_seat(*scenario)).sequence()) {}

Messages advance_gallery(const GalleryScene& scene, const History& history,
                         std::uint32_t delay_turns, std::optional<GalleryPlace>& shown) {
  const SeatIndex seat = referee_seat(*scene.scenario);
  GalleryPlace place{scene.sequence, scene.turn};
  if (!scene.is_over) {
    if (scene.turn <= delay_turns + (shown ? shown->turn : 0)) return {};
    place.turn -= delay_turns;
    const auto start = shown ? shown->sequence : sequence_before(place.turn, history, seat);
    place.sequence = start ? sequence_reaching(place.turn, history, seat, *start) : 0;
  }
  if (const auto before = std::exchange(shown, place)) {
    auto updates = updates_between(history, seat, before->sequence, place.sequence);
    if (updates) return std::move(*updates);
  }
  v1::Snapshot view = view_at(history, seat, place.sequence);
  *view.mutable_briefing() = briefing_for(*scene.scenario, scene.parameters, seat);
  return {server_message(std::move(view))};
}

}  // namespace vedette::host
