// Seeded games with couriers, marches and waits.

#include "rules/seat/wire/place.hpp"
#include "rules/umpire/disclosure/contact.hpp"
#include "rules/umpire/referee/audit.hpp"
#include "tests/reference/plain_sight.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_couriers.hpp"
#include "tests/support/worlds/random_play.hpp"
#include "tests/support/worlds/rebuilt.hpp"

namespace vedette::test {
namespace {

/// Plays the games, and calls `check(playthrough, entries)` after each step.
template <class Check>
void in_long_campaigns(std::uint32_t games, Check check) {
  for (std::uint32_t seed = 1; seed <= games; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Playthrough world(random_long_campaign(random).read(), "secret");
    RandomPlay play(random, world);
    while (!world.game().is_over() && world.steps() < 150)
      check(world, world.play(play.next_step()));
    ReplayState replayed(world.history().opening());
    for (const record::Entry& entry : world.history().entries()) replayed.apply(entry);
    CHECK(replayed.checkpoint().SerializeAsString() ==
          world.game().checkpoint().SerializeAsString());
    CHECK(audit(world.game().shared_scenario(), world.history()).fault.value_or("") == "");
  }
}

/// For rules with no rows of sight, on hexes: the friends that the seat would see if they were
/// enemies.
std::set<UnitIndex> plainly_seen_friends(const Truth& truth, SeatIndex seat) {
  // Red never has aircraft.
  constexpr SideIndex looking = 1;
  std::set<Spot> own_places;
  std::set<Spot> posts;
  std::vector<Counter> counters = truth.sight().counters();
  for (UnitIndex unit = 0; unit < counters.size(); ++unit) {
    Counter& counter = counters[unit];
    counter.on_board = counter.on_board && counter.side == truth.scenario().side_of(seat);
    if (!counter.on_board || truth.viewer_of(unit) != seat) continue;
    own_places.insert(counter.at);
    if (!counter.dummy) posts.insert(counter.at);
  }
  for (UnitIndex unit = 0; unit < counters.size(); ++unit) {
    counters[unit].side = own_places.contains(counters[unit].at) ? looking : 0;
    counters[unit].dummy = counters[unit].dummy || truth.viewer_of(unit) != seat;
  }
  const Perceptions seen = plain_sight(truth.scenario(), counters, truth.conditions());
  std::set<UnitIndex> friends;
  for (UnitIndex unit = 0; unit < counters.size(); ++unit) {
    if (counters[unit].on_board && truth.viewer_of(unit) != seat &&
        (posts.contains(counters[unit].at) || seen[looking][unit].is_disclosed()))
      friends.insert(unit);
  }
  return friends;
}

/// Returns how many friends the plain version of sight has the seat see.
int check_view(const Game& game, const Truth& afresh, SeatIndex seat) {
  const Truth& truth = game.truth();
  const bool is_plain = !game.scenario().book().shapes_sight && !truth.board().is_table();
  int friends = 0;
  std::size_t own = 0;
  const std::set<UnitIndex> expected =
      is_plain ? plainly_seen_friends(truth, seat) : std::set<UnitIndex>();
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    const Counter& counter = truth.counter(unit);
    if (counter.is_in_the_game() && truth.viewer_of(unit) == seat) ++own;
    REQUIRE(truth.sight().perception(seat, unit) == afresh.sight().perception(seat, unit));
    if (!counter.on_board || counter.side != game.scenario().side_of(seat)) continue;
    const KnownContact* known =
        game.knowledge(seat).contact_at(place_of(truth.board(), counter.at));
    const std::optional<ContactLook> due = contact_in(truth, seat, counter.at);
    REQUIRE((known != nullptr) == due.has_value());
    if (due) REQUIRE(known->look() == *due);
    const bool has_a_blind_post = std::ranges::any_of(
        truth.sight().units_at(counter.at),
        [&](UnitIndex each) { return truth.viewer_of(each) == seat && truth.counter(each).dummy; });
    if (is_plain && !has_a_blind_post)
      REQUIRE(is_shown(truth, seat, unit) == expected.contains(unit));
    if (expected.contains(unit)) ++friends;
  }
  REQUIRE(game.knowledge(seat).units().size() == own);
  return friends;
}

TEST_CASE(
    "each commander has its own units, and the contacts that sight worked out afresh would give") {
  int friends = 0;
  in_long_campaigns(40, [&](const Playthrough& world, const auto& /*entries*/) {
    const Game& game = world.game();
    const Truth& truth = game.truth();
    if (!game.scenario().has_couriers() || world.steps() % 5 != 0 || truth.moment().turn == 0)
      return;
    const Truth afresh = rebuilt_from_nothing(truth);
    for (const Viewer seat : truth.viewers()) {
      if (game.knowledge(seat).waiting().empty()) friends += check_view(game, afresh, seat);
    }
  });
  CHECK(friends > 500);
}

TEST_CASE("a restored game goes on as the live one does, and somebody is always awaited") {
  std::optional<Game> restored;
  in_long_campaigns(25, [&](const Playthrough& world, const std::vector<record::Entry>& entries) {
    const Game& game = world.game();
    for (const record::Entry& entry : entries) {
      if (!restored || world.steps() == 1) break;
      const record::Entry again = entry.timeout() ? restored->time_out(entry.time_ms())
                                                  : world.submit_again(*restored, entry);
      REQUIRE(again.DebugString() == entry.DebugString());
    }
    restored.reset();
    if (world.steps() % 3 == 0)
      restored = Game::restore(game.shared_scenario(), game.parameters(), game.checkpoint(), {});
    bool goes_on = game.is_over() || game.knowledge(referee_seat(game.scenario())).turn().paused();
    for (SeatIndex seat = 0; seat < game.seat_count(); ++seat)
      goes_on = goes_on || game.seat_context(seat).is_awaited();
    REQUIRE(goes_on);
  });
}

}  // namespace
}  // namespace vedette::test
