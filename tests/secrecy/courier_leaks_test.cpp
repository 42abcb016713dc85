// Planted leaks between friends, which the twins must catch.

#include <numeric>

#include "rules/seat/wire/place.hpp"
#include "tests/secrecy/twins/harness.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_couriers.hpp"

namespace vedette::test {
namespace {

/// What a faulty server might add to a frame, from the knowledge of one of the viewer's colleagues.
using Slip = std::function<std::string(const Knowledge& colleague, const v1::ServerMessage& frame)>;

Leak from_a_colleague(const Slip& slip) {
  return [slip](const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
    const Scenario& scenario = world.game().scenario();
    std::string said;
    for (const SeatIndex seat : scenario.sides[scenario.side_of(viewer)].seats) {
      if (seat != viewer) said += slip(world.game().knowledge(seat), frame);
    }
    if (!said.empty()) frame.mutable_error()->set_message(said);
  };
}

/// Has the places of the whole side's units.
std::string friends_places(const Knowledge& colleague, const v1::ServerMessage& frame) {
  std::set<std::string> places;
  for (const KnownUnit& unit : colleague.units()) places.insert(label_of(unit.at()));
  return frame.has_snapshot() ? std::accumulate(places.begin(), places.end(), std::string()) : "";
}

std::string friends_sealed_moves(const Knowledge& colleague, const v1::ServerMessage& frame) {
  return frame.has_snapshot() ? std::string(colleague.sealed().all().size(), '+') : "";
}

std::string friends_losses(const Knowledge& colleague, const v1::ServerMessage& frame) {
  return frame.has_snapshot()
             ? std::string(colleague.losses_of("blue") + colleague.losses_of("red"), '+')
             : "";
}

std::string friends_contacts(const Knowledge& colleague, const v1::ServerMessage& frame) {
  return frame.has_snapshot() ? std::string(colleague.contacts().size(), '+') : "";
}

std::string friends_marches(const Knowledge& colleague, const v1::ServerMessage& frame) {
  const auto marching = std::ranges::count_if(colleague.units(), &KnownUnit::has_march);
  return frame.has_snapshot() ? std::string(static_cast<std::size_t>(marching), '+') : "";
}

/// Counts unseen friends towards the stacking limit.
std::string crowded_by_friends(const Knowledge& colleague, const v1::ServerMessage& frame) {
  std::string crowd;
  for (const v1::Reached& place : frame.reply().reach().places())
    crowd.append(colleague.units_at(place.at()).size(), '+');
  return crowd;
}

/// Tells the writer where its letter is bound, which is where the reader began.
void couriers_goal(const Playthrough& world, SeatIndex viewer, v1::ServerMessage& frame) {
  const Game& game = world.game();
  for (const v1::Courier& each : game.knowledge(referee_seat(game.scenario())).post().couriers()) {
    if (frame.has_update() && each.letter().from() == game.scenario().seat(viewer).name)
      *frame.mutable_update()->add_events()->mutable_courier_rode()->mutable_progress() =
          each.progress();
  }
}

/// Numbers the letters that a seat writes by a count that all seats share.
void numbered_letters(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  const Game& game = world.game();
  const auto& couriers = game.knowledge(referee_seat(game.scenario())).post().couriers();
  if (!frame.has_update() || couriers.empty()) return;
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    if (event.has_letter_filed()) event.mutable_letter_filed()->set_sent(couriers.back().id());
  }
}

/// Draws an enclosed map from the truth, and not from what its writer knew.
void true_map(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  const Game& game = world.game();
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    if (!event.has_enclosure_read()) continue;
    event.mutable_enclosure_read()->mutable_marks()->Clear();
    for (std::size_t left = game.knowledge(referee_seat(game.scenario())).units().size(); left > 0;
         --left)
      event.mutable_enclosure_read()->add_marks();
  }
}

/// Finds a march's way round units that its seat has not seen.
void march_by_the_truth(const Playthrough& world, SeatIndex /*viewer*/, v1::ServerMessage& frame) {
  if (!frame.has_update()) return;
  const Knowledge& truth = world.game().knowledge(referee_seat(world.game().scenario()));
  for (v1::Event& event : *frame.mutable_update()->mutable_events()) {
    const auto is_held = [&](const v1::Place& place) { return !truth.units_at(place).empty(); };
    if (std::ranges::any_of(event.march_changed().march().path(), is_held))
      event.mutable_march_changed()->mutable_march()->set_off_road(true);
  }
}

bool is_caught_between_friends(const Leak& leak) {
  return !look_for_leaks({.twins = 2000, .leak = leak, .campaign = random_courier_campaign})
              .leaks.empty();
}

// ctest runs this one with the others, as twins_planted_leaks.
TEST_CASE("each planted leak between friends is caught" * doctest::skip()) {
  CHECK(is_caught_between_friends(from_a_colleague(friends_places)));
  CHECK(is_caught_between_friends(from_a_colleague(friends_sealed_moves)));
  CHECK(is_caught_between_friends(from_a_colleague(friends_losses)));
  CHECK(is_caught_between_friends(from_a_colleague(friends_contacts)));
  CHECK(is_caught_between_friends(from_a_colleague(friends_marches)));
  CHECK(is_caught_between_friends(from_a_colleague(crowded_by_friends)));
  CHECK(is_caught_between_friends(couriers_goal));
  CHECK(is_caught_between_friends(numbered_letters));
  CHECK(is_caught_between_friends(true_map));
  CHECK(is_caught_between_friends(march_by_the_truth));
}

}  // namespace
}  // namespace vedette::test
