// What both databases promise of players, seatings and notices.

#include "storage/player_tables.hpp"

#include "tests/storage/stored.hpp"

namespace vedette::test {
namespace {

using storage::Notice;
using storage::Outcome;
using storage::PlayerTables;
using Stage = storage::Seating::Stage;

template <class Kind>
void with_tables(const storage::PlayerWork& work) {
  Stored(Kind{}).games(storage::Use::adding)->use_players(work);
}

Lines keys_of(const std::vector<Notice>& notices) {
  Lines keys;
  for (const Notice& each : notices) keys.push_back(each.key);
  std::ranges::sort(keys);
  return keys;
}

TEST_CASE_TEMPLATE("a player is stored only over the version that was read, with keys of its own",
                   Kind, InSqlite, InPostgres) {
  with_tables<Kind>([](PlayerTables& tables) {
    const std::string awkward("'); DROP TABLE players;\0\xff", 25);
    const std::vector<Notice> mail{{"mail", 1, awkward}};
    CHECK(tables.put_player({"p", 0, "Ney", awkward}, {"old", awkward}, {}));
    CHECK_FALSE(tables.put_player({"p", 0, "Late", ""}, {"late"}, mail));
    CHECK_FALSE(tables.put_player({"q", 0, "Thief", ""}, {"late", "old"}, mail));
    CHECK_FALSE(tables.find_player_by_key("late"));
    CHECK(tables.list_notices(9).empty());
    CHECK(tables.put_player({"p", 1, "Ney", awkward}, {awkward, "new"}, mail));
    CHECK_FALSE(tables.find_player_by_key("old"));
    CHECK(tables.find_player_by_key(awkward)->body == awkward);
    CHECK(tables.list_notices(9).at(0).body == awkward);
    CHECK(tables.find_names({"p", "q"}) == std::map<std::string, std::string>{{"p", "Ney"}});

    CHECK_FALSE(tables.delete_player({"p", 1, "", ""}));
    CHECK(tables.delete_player({"p", 2, "", ""}));
    CHECK_FALSE(tables.put_player({"p", 2, "Ghost", ""}, {}, {}));
    CHECK(tables.put_player({"q", 0, "Heir", ""}, {"new"}, {}));
    CHECK(tables.count_players() == 1);
    CHECK(tables.list_players("q", 9).empty());
  });
}

TEST_CASE_TEMPLATE("a seating and its notices are stored with their entry, or not at all", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  const auto append = [&](std::uint64_t position, Stage stage, std::set<std::string> players) {
    storage::Entry entry = new_entry("g", position);
    entry.seating = {entry.body, stage, "p", std::move(players)};
    entry.notices = {{"own " + entry.body, 1, ""}, {"shared", 1, entry.body}};
    return stored.append(entry);
  };
  const auto use = [&](const storage::PlayerWork& work) {
    stored.games(storage::Use::adding)->use_players(work);
  };
  CHECK(append(1, Stage::has_open_seats, {"p", "q"}) == Outcome::committed);
  CHECK(append(3, Stage::over, {}) == Outcome::refused);
  use([](PlayerTables& tables) {
    CHECK(keys_of(tables.list_notices(9)) == Lines{"own g1", "shared"});
    CHECK(tables.list_open_games(9).empty());
    tables.put_player({"p", 0, "Ney", ""}, {}, {});
    CHECK(tables.list_open_games(9).at(0).seating == "g1");
    CHECK(tables.count_unfinished_games_by("p") == 1);
    CHECK(tables.count_unfinished_games_by("q") == 0);
    CHECK(tables.put_marks("g", "p", {5, 4}));
    CHECK(tables.put_marks("g", "p", {1, 6}));
    CHECK_FALSE(tables.put_marks("g", "r", {1, 1}));
  });
  CHECK(append(2, Stage::over, {"p"}) == Outcome::committed);
  CHECK(stored.load("g")->seating == "g2");
  use([](PlayerTables& tables) {
    CHECK(tables.list_notices(9).size() == 3);
    CHECK(tables.list_games_of("q", 9).empty());
    CHECK(tables.list_games_of("p", 9).at(0).marks.seen == 5);
    CHECK(tables.find_game("g", "p")->marks.chat == 6);
    CHECK(tables.find_game("g", "q")->marks.chat == 0);
    CHECK(tables.list_open_games(9).empty());
    CHECK(tables.count_unfinished_games_by("p") == 0);
  });
  CHECK(stored.games(storage::Use::removing)->remove("g", std::nullopt));
  use([](PlayerTables& tables) { CHECK(tables.list_games_of("p", 9).empty()); });
}

TEST_CASE_TEMPLATE("a notice that is taken falls due again unless its taker settles it", Kind,
                   InSqlite, InPostgres) {
  with_tables<Kind>([](PlayerTables& tables) {
    for (const Notice& each : {Notice{"a", 10, "A"}, {"b", 20, "B"}, {"c", 90, "C"}, {"a", 1, "X"}})
      tables.add_notice(each);
    const Notice lapsed = tables.take_notices(20, 50, 1).at(0);
    CHECK(lapsed.body == "A");
    const Notice second = tables.take_notices(20, 50, 9).at(0);
    CHECK(tables.take_notices(49, 60, 9).empty());
    tables.settle_notice(second, Notice{"b", 70, "B again"});
    const Notice retaken = tables.take_notices(50, 80, 9).at(0);
    tables.settle_notice(lapsed, std::nullopt);
    CHECK(keys_of(tables.list_notices(9)) == Lines{"a", "b", "c"});
    tables.settle_notice(retaken, std::nullopt);
    CHECK(keys_of(tables.list_notices(9)) == Lines{"b", "c"});
    CHECK(tables.list_notices(1).at(0).body == "B again");
  });
}

TEST_CASE_TEMPLATE("an allowance runs out, and comes back when its time is up", Kind, InSqlite,
                   InPostgres) {
  with_tables<Kind>([](PlayerTables& tables) {
    CHECK(tables.spend("a", 2, 0, 10));
    CHECK(tables.spend("a", 2, 5, 15));
    CHECK_FALSE(tables.spend("a", 2, 9, 19));
    CHECK(tables.spend("b", 2, 9, 19));
    CHECK(tables.spend("a", 2, 10, 20));
    CHECK_FALSE(tables.spend("c", 0, 10, 20));
  });
}

}  // namespace
}  // namespace vedette::test
