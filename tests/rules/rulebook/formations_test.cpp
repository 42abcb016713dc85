// division-spotting: two commanders of one side who know different things.

#include "rules/seat/wire/place.hpp"
#include "tests/support/connected_game.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

constexpr SeatIndex first_division = 3;
constexpr SeatIndex second_division = 4;

/// Only "scout" is near enough to spot "r".
Sketch two_divisions() {
  return Sketch::on_a_table()
      .rules("division-spotting")
      .tables("[[commander]]\nid = 'first'\nside = 'blue'\nformations = ['1st']")
      .tables("[[commander]]\nid = 'second'\nside = 'blue'\nformations = ['2nd']")
      .blue("scout", "15,10", "formation = '1st'")
      .blue("gun", "10,10", "formation = '1st'")
      .blue("other", "20,20", "formation = '2nd'")
      .blue("reserve", "2,40")
      .red("r", "20,10", "strength = 50; fire_range = 0");
}

TEST_CASE("what one unit spots, its formation sees and may fire on, and no other does") {
  ConnectedGame club(two_divisions());
  CHECK(club.contacts(first_division) == Lines{"1 at (20, 10) [R]"});
  CHECK(club.contacts(second_division).empty());
  CHECK(club.contacts(blue).empty());
  club.finish_phase();
  club.reopen();
  CHECK(club.refusal(second_division, fire("other", "20,10")) ==
        "you observe no enemy at (20, 10)");
  club.play(first_division, fire("gun", "20,10"));
  CHECK(club.log(first_division).size() == 1);
  CHECK(club.log(second_division).empty());
}

TEST_CASE("each commander has contact ids, marks and previews of its own") {
  ConnectedGame club(two_divisions());
  club.play(first_division, move("scout", "12,10"));
  CHECK(marks_in(club.knows(first_division)).size() == 1);
  CHECK(label_of(club.knows(second_division).unit("scout")->at()) == "(12, 10)");
  CHECK(club.told(second_division).empty());
  club.play(second_division, move("other", "20,16"));
  CHECK(club.contacts(second_division) == Lines{"1 at (20, 10) [R]"});
  CHECK(club.contacts(first_division).empty());
  const std::string question = "why { target { point { x: 25 y: 16 } } }";
  CHECK(club.at(second_division).query(question).explanation().observed());
  CHECK(!club.at(first_division).query(question).explanation().observed());
}

TEST_CASE("a seat with two formations sees for both, but each fires on its own sightings") {
  Table table(Sketch::on_a_table()
                  .rules("division-spotting")
                  .blue("scout", "15,10", "formation = '1st'")
                  .blue("other", "20,20", "formation = '2nd'")
                  .red("r", "20,10", "strength = 50; movement = 1"));
  CHECK(table.knows(blue).contacts().at(1).message().observed_by(0) == "1st");
  table.finish_phase();
  CHECK(table.refusal(blue, fire("other", "20,10")) ==
        R"(the formation of "other" observes no enemy at (20, 10))");
  table.play(blue, standing("other", "fire: FIRE_DISCIPLINE_OPPORTUNITY"));
  table.finish_phase();
  table.play(red, move("r", "20,11"));
  CHECK(table.markers("other").empty());
  table.play(referee, order_of("edit_unit { id: 'other' formation: '1st' }"));
  table.finish_phase(3);
  CHECK(table.refusal(blue, fire("other", "20,11")) == "accepted");
}

TEST_CASE("no order of one commander tells another where the enemy is") {
  ConnectedGame club(two_divisions().setting("play = 'at-once'"));
  club.play(first_division, move("scout", "19,10"));
  CHECK(club.knows(second_division).sealed().all().size() == 1);
  club.finish_phase();
  club.play(first_division, fire("gun", "20,10"));
  club.play(first_division, attack("19,10", "20,10"));
  CHECK(club.news(second_division).empty());
  club.finish_phase();
  CHECK(!contains(club.at(second_division).query("replay {}").ShortDebugString(), "x: 20 y: 10"));
  CHECK(contains(club.at(first_division).query("replay {}").ShortDebugString(), "x: 20 y: 10"));
}

TEST_CASE("a unit that entrenches spots farther until it moves") {
  Table table(Sketch::on_a_table().rules("division-spotting").blue("a", "10,10").red("r", "20,10"));
  table.play(blue, act("entrench", "a"));
  CHECK(table.contacts(blue).size() == 1);
  table.finish_phase(4);
  table.play(blue, move("a", "11,10"));
  CHECK(table.contacts(blue).empty());
}

}  // namespace
}  // namespace vedette::test
