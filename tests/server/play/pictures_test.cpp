// Pictures are stored beside their games, and go wherever those do.

#include "rules/formats/attachments.hpp"
#include "rules/formats/map/pixels.hpp"
#include "server/game/game_file.hpp"
#include "storage/sqlite/sqlite.hpp"
#include "tests/support/connected_game.hpp"
#include "tests/support/postgres.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

const std::string& wide_scan() {
  static const std::string png = as_png({4100, 8, 3}).value();
  return png;
}

Sketch pictured() {
  return Sketch()
      .rules("plain")
      .setting("free_play = true")
      .map("picture = 'map.png'")
      .blue("a", "0101")
      .red("r", "1212", "picture = 'r.png'")
      .tables(packed_table("map.png", wide_scan()) + packed_table("r.png", png_of(8, 8)));
}

std::string counter_given_to(Connection& seat) {
  const v1::Pictures reply =
      seat.query("pictures { ids: '" + picture_id_of(png_of(8, 8)) + "' }").pictures();
  return reply.pictures().empty() ? "" : reply.pictures(0).data();
}

void check_pictures_of(const v1::CreatedGame& game, const net::Endpoint& server) {
  const auto fetch = [&](const std::string& query) {
    return bot::fetch(server, {"GET", "/v1/games/" + game.game_id() + "/picture" + query,
                               game.seats(0).token(), ""});
  };
  CHECK(fetch("").body == wide_scan());
  CHECK(read_picture_header(fetch("?tile=0-4-0").body).value().width == 4);
  CHECK(read_picture_header(fetch("?tile=3-0-0").body).value().width == 513);
  CHECK(fetch("?tile=0-5-0").status == 404);
  Connection owner(server, game, red);
  CHECK(counter_given_to(owner) == png_of(8, 8));
}

TEST_CASE("a counter's picture reaches an enemy once it is shown, and survives a restart") {
  ConnectedGame club(pictured());
  CHECK(counter_given_to(club.at(blue)).empty());
  club.play(red, "show { units: 'r' }");
  club.play(red, "edit_unit { id: 'r' name: 'Guards' }");
  club.play(blue, "add_unit { unit { id: 'r' at { hex: '0102' } } }");
  club.reopen();
  CHECK(counter_given_to(club.at(blue)) == png_of(8, 8));
  club.play(red, "undo {}");
  CHECK(club.contacts(blue) == Lines{"1 at 1212 [R]"});
  check_pictures_of(club.game, club.address());
}

TEST_CASE("a game that is played again has its own hold on the pictures") {
  ConnectedGame club(pictured());
  club.play(red, "concede {}");
  v1::CreatedGame again;
  parse_json(bot::fetch(club.address(),
                        {"POST", "/v1/games/" + club.game.game_id() + "/again", admin_token, ""})
                 .body,
             again);
  check_pictures_of(again, club.address());
}

TEST_CASE("pictures are stored once, and go with the last game that has them") {
  ServedGame served(pictured());
  const v1::CreatedGame second = create_game(served.address(), pictured().toml());
  served.server.reset();
  const auto count = [&](const char* sql) {
    return storage::Database(served.database()).scalar(sql);
  };
  const char* const pictures = "SELECT count(*) FROM files WHERE name NOT LIKE 'map of %'";
  CHECK(count(pictures) == 2);
  CHECK(count("SELECT count(*) FROM games WHERE instr(setup, CAST('iVBOR' AS BLOB))") == 0);
  const auto remove = [&](const v1::CreatedGame& game) {
    return run_program({"games", "delete", game.game_id(), "--force", "--db", served.database()})
        .status;
  };
  REQUIRE(remove(served.game) == 0);
  CHECK(count(pictures) == 2);
  REQUIRE(remove(second) == 0);
  CHECK(count("SELECT count(*) FROM files") == 0);
}

TEST_CASE("a check of the games finds a picture that is missing") {
  ServedGame served(pictured());
  served.server.reset();
  const auto check = [&] { return run_program({"games", "check", "--db", served.database()}); };
  CHECK(check().status == 0);
  storage::Database(served.database())
      .scalar("DELETE FROM files WHERE name NOT LIKE 'map of %' RETURNING 1");
  CHECK(contains(check().output, "one of its pictures is missing"));
}

TEST_CASE("a map of several megabytes arrives whole") {
  Pixels noise{1000, 900, 3};
  Random random(1);
  for (unsigned char& byte : noise.bytes) byte = static_cast<unsigned char>(random.below(256));
  const std::string png = as_png(noise).value();
  REQUIRE(png.size() > 2'500'000);
  const ServedGame served(
      Sketch().map("picture = 'map.png'").blue("a", "0101").tables(packed_table("map.png", png)));
  const std::string target = "/v1/games/" + served.game.game_id() + "/picture";
  CHECK((bot::fetch(served.address(), {"GET", target, served.token(blue), ""}).body == png));
}

TEST_CASE("pictures go with a game that is exported, copied, or fetched when it is over") {
  ServedGame served(pictured());
  const std::string id = served.game.game_id();
  served.join(blue).play(order_of("concede {}"));
  const std::string record =
      bot::fetch(served.address(), {"GET", "/v1/games/" + id + "/record", served.token(blue), ""})
          .body;
  CHECK(host::read_archive(record).pictures_size() == 2);
  served.server.reset();

  const std::string file = served.folder / "game.vedette";
  const std::string restored = served.folder / "restored.db";
  const std::string copied = new_postgres_database();
  REQUIRE(run_program({"export", id, "--db", served.database(), "-o", file}).status == 0);
  CHECK(run_program({"verify", file}).status == 0);
  REQUIRE(run_program({"restore", file, "--db", restored}).status == 0);
  REQUIRE(run_program({"copy", restored, copied}).status == 0);
  for (const std::string& database : {restored, copied})
    check_pictures_of(served.game, ServerProcess(database).address());
}

}  // namespace
}  // namespace vedette::test
