// What both journals promise.

#include "tests/storage/stored.hpp"

namespace vedette::test {
namespace {

using namespace storage;

TEST_CASE_TEMPLATE("a game loads as its latest checkpoint and the entries after it", Kind, InSqlite,
                   InPostgres) {
  Stored stored(Kind{});
  const std::string awkward("'); DROP TABLE games;\0\xff", 23);
  stored.append({"g", 1, 0, "a", "first", {}});
  CHECK(stored.load("g")->checkpoint == "opening");
  CHECK(stored.load("g")->entries == Lines{"first"});
  stored.append({"g", 2, 0, "b", "second", "after two"});
  stored.append({"g", 3, 0, "c", "third", "after three"});
  stored.append({"g", 4, 1, awkward, awkward, {}});
  stored.reopen();
  CHECK(stored.load("g")->setup == "setup");
  CHECK(stored.load("g")->checkpoint == "after three");
  CHECK(stored.load("g")->entries == Lines{awkward});
  CHECK(stored.load("g")->last_position == 4);
  CHECK_FALSE(stored.load("other"));
  CHECK(stored.load("g", From::opening)->checkpoint == "opening");
  CHECK(stored.load("g", From::opening)->entries == Lines{"first", "second", "third", awkward});
}

TEST_CASE_TEMPLATE("any stretch of entries can be read, and the checkpoint before any position",
                   Kind, InSqlite, InPostgres) {
  Stored stored(Kind{});
  stored.create("h");
  for (std::uint64_t position = 1; position <= 140; ++position) {
    for (const std::string game : {"g", "h"}) {
      Entry entry = new_entry(game, position);
      if (position % 50 == 0) entry.checkpoint = "after " + entry.body;
      stored.append(entry);
    }
  }
  const auto between = [&](std::uint64_t after, std::uint64_t last) {
    auto found =
        await<Lookup<Bodies>>(*stored.journal, &Journal::read_entries, "g", after, last).found;
    CHECK(stored.games()->read_entries("g", after, last) == found);
    return found;
  };
  CHECK(between(0, 2) == Lines{"g1", "g2"});
  CHECK(between(62, 65) == Lines{"g63", "g64", "g65"});
  CHECK(between(127, 128) == Lines{"g128"});
  CHECK(between(138, 140) == Lines{"g139", "g140"});
  CHECK_FALSE(between(139, 141));
  const auto checkpoint_by = [&](std::uint64_t position) {
    const Checkpoint found =
        await<Lookup<Checkpoint>>(*stored.journal, &Journal::find_checkpoint, "g", position)
            .found.value();
    return std::to_string(found.position) + " " + found.body;
  };
  CHECK(checkpoint_by(49) == "0 opening");
  CHECK(checkpoint_by(50) == "50 after g50");
  CHECK(checkpoint_by(99) == "50 after g50");
  CHECK(checkpoint_by(140) == "100 after g100");
  CHECK(stored.load("g", From::opening_alone)->entries.empty());
  CHECK(stored.load("g", From::opening_alone)->last_position == 140);
}

TEST_CASE_TEMPLATE("a run of entries is stored whole, or not at all", Kind, InSqlite, InPostgres) {
  Stored stored(Kind{});
  stored.append(new_entry("g", 1));
  Entry last = new_entry("g", 3);
  last.earlier = {{1, "a", "second"}, {0, "b", "third"}};
  CHECK(stored.append(last) == Outcome::refused);
  CHECK(stored.load("g")->entries == Lines{"g1"});
  last.position = 4;
  CHECK(stored.append(last) == Outcome::committed);
  CHECK(stored.load("g")->entries == Lines{"g1", "second", "third", "g3"});
  CHECK(await<Lookup<std::string>>(*stored.journal, &Journal::find_order, "g", 1U, "a").found ==
        "second");
}

TEST_CASE_TEMPLATE("a file is shared by the games that keep it, and goes with the last", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  const std::string bytes("\x89\0", 2);
  const auto file_of = [&](const char* game) {
    return await<Lookup<std::string>>(*stored.journal, &Journal::find_file, game, "p").found;
  };
  const auto keep = [&](const char* game) {
    return await<Outcome>(*stored.journal, &Journal::keep_files, game,
                          Files{{"p", bytes}, {"empty", ""}});
  };
  stored.create("h");
  CHECK(keep("g") == Outcome::committed);
  CHECK(keep("g") == Outcome::committed);
  CHECK(file_of("g") == bytes);
  CHECK_FALSE(file_of("h"));
  CHECK(stored.games(Use::adding)->add({"i", "setup", "opening", {}}, {}, {{"p", bytes}}));
  CHECK(stored.games(Use::removing)->remove("g", std::nullopt));
  CHECK(keep("g") == Outcome::refused);
  CHECK(stored.games(Use::reading)->read_file("i", "p") == bytes);
  stored.create("g");
  CHECK_FALSE(file_of("g"));
}

TEST_CASE_TEMPLATE("tokens, webhooks and deadlines change with their entry, or not at all", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  const auto deadlines = [&] {
    return await<Lookup<Deadlines>>(*stored.journal, &Journal::list_deadlines).found.value();
  };
  const Access before = stored.load("g")->access;
  const Access after{{{0, "new"}, {2001, "gallery"}}, {{1, "http://hooks.example.org/"}}};
  CHECK(stored.append({"g", 2, 0, "a", "early", {}, after, 99}) == Outcome::refused);
  CHECK(stored.load("g")->access == before);
  CHECK(deadlines().empty());

  stored.append({"g", 1, 0, "a", "first", {}, after, 99});
  stored.append({"g", 2, 0, "b", "second", {}});
  stored.reopen();
  CHECK(stored.load("g")->access == after);
  CHECK(deadlines() == Deadlines{{"g", 99}});
  CHECK_FALSE(
      await<Lookup<std::uint32_t>>(*stored.journal, &Journal::find_holder, "g", "g0").found);
  stored.append({"g", 3, 0, "c", "third", {}, {}, 0});
  CHECK(deadlines().empty());
}

TEST_CASE_TEMPLATE("a whole game is added beside a running journal, or none of it is", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  const NewGame game{"h", "setup", "opening", {{{0, "h0"}}, {}}};
  std::vector<Entry> entries{{"h", 1, 0, "a", "first", {}}, {"h", 2, 0, "a", "second", {}}};
  CHECK_THROWS(stored.games(Use::adding)->add(game, entries, {}));
  CHECK(stored.games()->list_ids() == Lines{"g"});

  entries.back().order_id = "b";
  CHECK(stored.games(Use::adding)->add(game, entries, {}));
  CHECK_FALSE(stored.games(Use::adding)->add(game, {}, {}));
  CHECK(stored.games()->read("h", From::opening)->entries == Lines{"first", "second"});
  stored.claim("h");
  CHECK(stored.append({"h", 3, 0, "c", "third", {}}) == Outcome::committed);
}

TEST_CASE_TEMPLATE("an append names its position, and an order id is used once by a seat", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  CHECK(stored.append({"g", 2, 0, "a", "early", "bad"}) == Outcome::refused);
  CHECK(stored.append({"g", 1, 0, "a", "first", {}}) == Outcome::committed);
  CHECK(stored.append({"g", 1, 0, "b", "late", "bad"}) == Outcome::refused);
  CHECK(stored.append({"g", 2, 0, "a", "again", "bad"}) == Outcome::refused);
  CHECK(stored.append({"none", 1, 0, "a", "stray", {}}) == Outcome::refused);
  CHECK(stored.append({"g", 2, 1, "a", "other seat", {}}) == Outcome::committed);
  CHECK(stored.create("g") == Outcome::refused);
  CHECK(stored.load("g")->entries == Lines{"first", "other seat"});
  CHECK(await<Lookup<std::string>>(*stored.journal, &Journal::find_order, "g", 1U, "a").found ==
        "other seat");
  CHECK_FALSE(
      await<Lookup<std::string>>(*stored.journal, &Journal::find_order, "g", 1U, "b").found);
}

TEST_CASE_TEMPLATE("a token opens a seat in its own game alone", Kind, InSqlite, InPostgres) {
  Stored stored(Kind{});
  stored.create("h");
  CHECK(await<Lookup<std::uint32_t>>(*stored.journal, &Journal::find_holder, "g", "g1").found ==
        1U);
  CHECK_FALSE(
      await<Lookup<std::uint32_t>>(*stored.journal, &Journal::find_holder, "h", "g1").found);
}

TEST_CASE_TEMPLATE("a game is not removed if it has moved on since it was read", Kind, InSqlite,
                   InPostgres) {
  Stored stored(Kind{});
  stored.append({"g", 1, 0, "a", "first", {}});
  CHECK_FALSE(stored.games(Use::removing)->remove("g", 0));
  CHECK(stored.games(Use::removing)->remove("g", 1));
  CHECK(stored.append({"g", 2, 0, "b", "second", {}}) == Outcome::refused);
}

TEST_CASE_TEMPLATE("games are counted, and listed from the newest", Kind, InSqlite, InPostgres) {
  Stored stored(Kind{});
  for (const char* id : {"z", "a"}) stored.create(id);
  stored.append({"z", 1, 0, "a", "first", {}, {}, {}, "turn 2"});
  stored.append({"z", 2, 0, "b", "second", {}});
  const auto page = [&](const std::string& before, std::size_t count) {
    return await<Lookup<Summaries>>(*stored.journal, &Journal::list_games, before, count).found;
  };
  CHECK(page("", 2) == Summaries{{"a", ""}, {"z", "turn 2"}});
  CHECK(page("z", 2) == Summaries{{"g", ""}});
  CHECK(page("none", 2) == Summaries{});
  CHECK(stored.games()->list_summaries() == page("", 9));
  CHECK(stored.games()->list_ids() == Lines{"g", "z", "a"});
  CHECK(await<Lookup<std::uint64_t>>(*stored.journal, &Journal::count_games).found == 3);
  CHECK(await<Outcome>(*stored.journal, &Journal::check_health) == Outcome::committed);
}

TEST_CASE_TEMPLATE("appends that come together each have their own outcome, before closing", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  for (const char* id : {"h", "i"}) stored.create(id);
  stored.append({"i", 1, 0, "used", "first", {}});
  const std::vector<Entry> entries{new_entry("h", 1),
                                   new_entry("g", 1),
                                   new_entry("g", 2),
                                   new_entry("g", 9),
                                   {"i", 2, 0, "used", "again", {}},
                                   new_entry("g", 3)};
  std::vector<Outcome> outcomes(entries.size(), Outcome::unknown);
  std::vector<Append> appends;
  appends.reserve(entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    appends.push_back({entries[i], [&outcomes, i](Outcome outcome) { outcomes[i] = outcome; }});
  }
  stored.journal->append_all(std::move(appends));
  stored.reopen();
  using enum Outcome;
  CHECK(outcomes == std::vector{committed, committed, committed, refused, refused, committed});
  CHECK(stored.load("g")->entries == Lines{"g1", "g2", "g3"});
  CHECK(stored.load("i")->entries == Lines{"first"});
}

TEST_CASE_TEMPLATE("a body may be empty, or of many megabytes", Kind, InSqlite, InPostgres) {
  Stored stored(Kind{});
  std::string large;
  for (int i = 0; large.size() < 8'000'000; ++i) large += std::to_string(i);
  stored.append({"g", 1, 0, "a", "", ""});
  CHECK(stored.load("g")->checkpoint.empty());
  stored.append({"g", 2, 0, "b", large, {}});
  CHECK((stored.load("g", From::opening)->entries == Lines{"", large}));
}

TEST_CASE_TEMPLATE("a changed or missing entry is damage, and concerns no other game", Kind,
                   InSqlite, InPostgres) {
  Stored stored(Kind{});
  stored.create("h");
  for (const std::uint64_t position : {1U, 2U, 3U}) {
    for (const std::string game : {"g", "h"}) stored.append(new_entry(game, position));
  }
  std::string damage;
  SUBCASE("changed") {
    stored.run_sql("UPDATE entries SET body = order_id WHERE game = 1 AND position = 2");
    damage = "entry 2 fails its checksum";
  }
  SUBCASE("in the middle") {
    stored.run_sql("DELETE FROM entries WHERE game = 1 AND position = 2");
    damage = "entry 2 is missing";
  }
  SUBCASE("at the end") {
    stored.run_sql("DELETE FROM entries WHERE game = 1 AND position = 3");
    damage = "entry 3 is missing";
  }
  CHECK(await<Lookup<StoredGame>>(*stored.journal, &Journal::load, "g", From::latest).damage ==
        damage);
  CHECK_THROWS_AS(stored.games()->read("g", From::opening), Damage);
  CHECK(stored.games(Use::removing)->remove("g", std::nullopt));
  CHECK(stored.games()->list_ids() == Lines{"h"});
  CHECK(stored.load("h")->entries == Lines{"h1", "h2", "h3"});
}

TEST_CASE_TEMPLATE("a database is read alone only when no server has it", Kind, InSqlite,
                   InPostgres) {
  Stored stored(Kind{});
  CHECK_THROWS_WITH(stored.games(Use::reading_alone), doctest::Contains("another server"));
  stored.journal.reset();
  CHECK(stored.games(Use::reading_alone)->list_ids() == Lines{"g"});
}

}  // namespace
}  // namespace vedette::test
