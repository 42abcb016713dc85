// Replays, exports, and the commands that move, check and play whole games.

#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>

#include "server/game/game_file.hpp"
#include "tests/support/connected_game.hpp"

namespace vedette::test {
namespace {

/// A short game with a combat, a hidden order and a rewind in it. It is not over.
struct Skirmish : ConnectedGame {
  Skirmish()
      : ConnectedGame(Sketch()
                          .blue("a", "0504", "strength = 9")
                          .red("r", "0506", "strength = 9")
                          .red("lurker", "1010")) {
    play(blue, move("a", "0503"));
    play(referee, rewind_to(0));
    play(blue, move("a", "0505"));
    play(red, choose_top("lurker"));
    refusal(red, end_phase());
    finish_phase();
    play(blue, fire("a", "0506"));
  }

  bot::HttpResponse download(const std::string& what, const std::string& key) const {
    return bot::fetch(address(), {"GET", "/v1/games/" + game.game_id() + "/" + what, key, ""});
  }

  std::string exported() const {
    std::string file = folder / "game.vedette";
    REQUIRE(run_program({"export", game.game_id(), "--db", database(), "-o", file}).status == 0);
    return file;
  }
};

boost::json::value self_play(const std::string& scenario, const std::string& mode, int seed) {
  const Ran ran = run_program({"selfplay", scenario, "--games", "1", "--seed", std::to_string(seed),
                               "--play", mode, "--json"});
  REQUIRE(ran.status == 0);
  return boost::json::parse(ran.output);
}

TEST_CASE_FIXTURE(Skirmish,
                  "a replay is what the seat saw; the truth comes once the game is over") {
  const auto replayed = [&](SeatIndex asker, const std::string& seat) {
    const v1::Transcript transcript =
        at(asker).query("seat: '" + seat + "' replay {}").transcript();
    Knowledge knowledge(transcript.opening());
    for (const v1::Update& update : transcript.updates()) knowledge.apply(update);
    return knowledge.snapshot().SerializeAsString();
  };
  CHECK(replayed(blue, "blue") == knows(blue).snapshot().SerializeAsString());
  CHECK(replayed(referee, "red") == knows(red).snapshot().SerializeAsString());
  CHECK(at(blue).query("seat: 'referee' replay {}").has_refusal());
  play(blue, "concede {}");
  CHECK(replayed(blue, "red") == knows(red).snapshot().SerializeAsString());
  CHECK(replayed(blue, "referee") == knows(referee).snapshot().SerializeAsString());
}

TEST_CASE_FIXTURE(Skirmish, "until the game ends, an export holds the caller's transcript alone") {
  const std::string spectator = play(blue, "invite_spectators {}").link().token();
  v1::Export own;
  parse_json(download("export", token(blue)).body, own);
  REQUIRE(own.transcripts_size() == 1);
  CHECK(own.transcripts(0).SerializeAsString() ==
        at(blue).query("replay {}").transcript().SerializeAsString());
  CHECK(download("record", token(blue)).status == 403);
  CHECK(download("export", "").status == 401);

  play(blue, "concede {}");
  CHECK(contains(download("export", token(blue)).body, "lurker"));
  CHECK_FALSE(contains(download("export", spectator).body, "lurker"));
  CHECK(download("record", spectator).status == 403);
  const std::string file = folder / "copy.vedette";
  write_file(file, download("record", token(blue)).body);
  CHECK(run_program({"verify", file}).status == 0);
  CHECK(
      contains(run_program({"restore", file, "--db", folder / "x.db"}).errors, "no seats' links"));
}

TEST_CASE_FIXTURE(Skirmish, "export and restore move a game, links and all, to another server") {
  const std::string file = exported();
  const std::string other = folder / "other.db";
  CHECK(run_program({"export", "--db", database()}).output == game.game_id() + "\n");
  REQUIRE(run_program({"restore", file, "--db", other}).status == 0);
  CHECK(contains(run_program({"restore", file, "--db", other}).errors, "already has game"));

  const ServerProcess second(other);
  for (const SeatIndex seat : {blue, red, referee}) {
    Connection moved(second.address(), game, seat);
    CHECK(moved.query("replay {}").SerializeAsString() ==
          at(seat).query("replay {}").SerializeAsString());
  }
  Connection player(second.address(), game, blue);
  CHECK(player.ask(with_id("1", move("a", "0503"))).update().sequence() == 1);
  CHECK(player.play(with_id("new", end_phase())).SerializeAsString() ==
        play(blue, with_id("new", end_phase())).SerializeAsString());
}

TEST_CASE_FIXTURE(Skirmish, "an export replaces no other file, and a damaged one is refused") {
  const Ran slip = run_program({"export", game.game_id(), "--db", database(), "-o", database()});
  CHECK(slip.status == 2);
  CHECK(contains(slip.errors, "not an earlier export"));
  const std::string file = exported();
  write_file(file, read_file(file).substr(0, 500));
  const Ran cut = run_program({"restore", file, "--db", folder / "other.db"});
  CHECK(cut.status == 2);
  CHECK(contains(cut.errors, "damaged or cut short"));
  CHECK_FALSE(std::filesystem::exists(folder / "other.db"));
}

TEST_CASE_FIXTURE(Skirmish, "verify passes an honest game, and names what was tampered with") {
  const std::string file = exported();
  const boost::json::value report =
      boost::json::parse(run_program({"verify", file, "--json"}).output);
  CHECK(report.at("verified") == true);
  CHECK(report.at("orders") == 7);
  CHECK(report.at("combats") == 2);
  CHECK(report.at("rewinds") == 1);
  CHECK(run_program({"verify", game.game_id(), "--db", database()}).status == 0);
  CHECK(run_program({"verify", file, "--commitment", "AAAA"}).status == 1);

  record::Archive archive = host::read_archive(read_file(file));
  std::string fault;
  SUBCASE("the secret") {
    archive.mutable_setup()->set_dice_secret(std::string(32, 'x'));
    fault = "not the one that was committed to";
  }
  SUBCASE("a die") {
    v1::Update& update = *archive.mutable_entries(6)->mutable_told(0)->mutable_update();
    update.mutable_events(0)->mutable_notice()->mutable_combat()->set_dice(0, 7);
    fault = R"(entry 7 (order "7" of "blue"))";
  }
  SUBCASE("an order") {
    *archive.mutable_entries(2)->mutable_order() = with_id("3", move("a", "0909"));
    fault = "entry 3";
  }
  SUBCASE("nothing, if other rulings were in force") {
    archive.mutable_entries(2)->set_engine("0.1.0");
    archive.mutable_entries(2)->clear_told();
    fault = R"(differently from version "0.1.0", so verify it with that)";
  }
  write_file(file, host::ArchiveWriter().finish(archive));
  const Ran ran = run_program({"verify", file});
  CHECK(ran.status == 1);
  CHECK(contains(ran.output, fault));
}

TEST_CASE("bots finish every bundled scenario in both turn modes") {
  for (const auto& file : std::filesystem::directory_iterator("rules/data/scenarios")) {
    for (const char* mode : {"in-turn", "at-once"}) {
      CHECK(self_play(file.path().stem(), mode, 1).at("finished") == 1);
    }
  }
}

TEST_CASE("the same seed gives the same fingerprint, and another seed another") {
  const boost::json::value first = self_play("vessen-ford", "at-once", 7).at("fingerprint");
  CHECK(first == self_play("vessen-ford", "at-once", 7).at("fingerprint"));
  CHECK(first != self_play("vessen-ford", "at-once", 8).at("fingerprint"));
}

}  // namespace
}  // namespace vedette::test
