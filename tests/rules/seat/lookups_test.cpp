// A seat's indexes, against reading all that it knows.

#include "rules/seat/wire/place.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

std::size_t plain_crowd_at(const SeatContext& context, const Stand& arriving,
                           const std::string& id) {
  return static_cast<std::size_t>(
      std::ranges::count_if(context.knowledge.units(), [&](const KnownUnit& unit) {
        Stand stand = stand_of(context.board(), unit);
        for (const v1::SealedOrder& sealed : context.knowledge.sealed().all()) {
          const v1::Move& move = sealed.order().move();
          if (!move.path().empty() && std::ranges::count(move.units(), unit.id()) > 0)
            stand.at = context.spot_of(*move.path().rbegin());
        }
        return unit.id() != id && unit.arrives() == 0 && context.board().overlap(arriving, stand);
      }));
}

void check_lookups_round(const SeatContext& context, const KnownUnit& unit, Random& random) {
  const Knowledge& knowledge = context.knowledge;
  const Board& board = context.board();
  std::vector<const KnownUnit*> stack;
  std::vector<const KnownUnit*> attackers;
  for (const KnownUnit& other : knowledge.units()) {
    REQUIRE(knowledge.unit(other.id()) == &other);
    if (other.arrives() == 0 && same_place(other.at(), unit.at())) stack.push_back(&other);
    if (other.has_target()) attackers.push_back(&other);
  }
  REQUIRE(knowledge.units_at(unit.at()) == stack);
  REQUIRE(knowledge.attackers() == attackers);

  const Stand stand = stand_of(board, unit);
  const Length range = random.below(6) * board.step();
  std::vector<const KnownContact*> contacts;
  for (const KnownContact& contact : knowledge.contacts()) {
    if (board.gap(stand, stand_of(board, contact)) <= range) contacts.push_back(&contact);
  }
  REQUIRE(context.contacts_within(range, stand) == contacts);

  const Stand arriving = stand.moved_to(random_spot_beside(random, board, stand.at));
  if (!board.contains(arriving.at)) return;
  REQUIRE(
      context.crowd_at(place_of(board, arriving.at), test::move(unit.id(), "").move().units()) ==
      plain_crowd_at(context, arriving, unit.id()));
}

TEST_CASE("look-ups by place give what a search of every unit, contact and sealed order does") {
  int with_sealed_orders = 0;
  for (std::uint32_t seed = 1; seed <= 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Playthrough world((seed % 2 == 0 ? random_campaign : random_table_campaign)(random).read(),
                      "secret");
    RandomPlay play(random, world);
    while (!world.game().is_over()) {
      world.play(play.next_step());
      const SeatContext context = world.game().seat_context(blue);
      if (context.knowledge.units().empty()) break;
      check_lookups_round(context, random.pick(context.knowledge.units()), random);
      with_sealed_orders += context.knowledge.sealed().all().empty() ? 0 : 1;
    }
  }
  CHECK(with_sealed_orders > 200);
}

}  // namespace
}  // namespace vedette::test
