// What is read from a game's past, and how much of the journal that takes.

#include <fmt/core.h>

#include "rules/umpire/referee/audit.hpp"
#include "server/game/game_file.hpp"
#include "server/game/packing.hpp"
#include "tests/server/game/hosted.hpp"

namespace vedette::test {
namespace {

constexpr int moves_in_a_turn = 60;

Sketch long_war() {
  return Sketch()
      .setting("phases = ['movement']\nturns = 900")
      .blue("a", "0101", "movement = 99")
      .red("r", "1212");
}

/// Blue paces about unseen, turn after turn. `latecomer` is the referee.
struct LongGame : Hosted {
  explicit LongGame(int turns, const Sketch& sketch = long_war()) : Hosted(sketch) {
    join(latecomer, first, referee);
    for (; turns > 0; --turns) play_a_turn();
  }

  void play_a_turn() {
    for (int count = 0; count < moves_in_a_turn; ++count)
      mover.give(move("a", count % 2 == 0 ? "0102" : "0101"));
    mover.give(end_phase());
    timeline.run_for({});
    REQUIRE(ask(watcher, end_phase()).has_update());
    timeline.run_for({});
  }

  /// What the peer knows, from all that it has been sent.
  static Knowledge known_to(const FakePeer& peer) {
    Knowledge known;
    for (const v1::ServerMessage& message : peer.messages) {
      if (message.has_snapshot()) known = Knowledge(message.snapshot());
      if (message.has_update()) known.apply(message.update());
    }
    return known;
  }

  void admit_spectator(int delay_turns) {
    first.add_seats()->set_token(
        ask(watcher, order_of("invite_spectators {}")).update().link().token());
    ask(watcher, order_of("open_table { consent: true }"));
    ask(mover,
        order_of("open_table { consent: true delay_turns: " + std::to_string(delay_turns) + " }"));
    join(guest, first, 3, "view: 'referee'");
  }

  FakePeer guest{timeline};
};

bool is_same(const Knowledge& one, const Knowledge& other) {
  return one.snapshot().SerializeAsString() == other.snapshot().SerializeAsString();
}

TEST_CASE("the recent past of a long game is read without the rest") {
  LongGame game(40);
  constexpr std::uint64_t half_the_game = std::uint64_t{40} * moves_in_a_turn / 2;
  const std::uint64_t sequence = LongGame::known_to(game.mover).sequence();
  game.journal.entries_read = 0;
  SUBCASE("resuming") {
    game.join(game.guest, game.first, blue, "resume_after: " + std::to_string(sequence - 1));
    CHECK(game.guest.messages.at(0).resumed().sequence() == sequence);
    CHECK(game.guest.messages.at(1).SerializeAsString() ==
          game.mover.messages.back().SerializeAsString());
  }
  SUBCASE("a handover") {
    game.join(game.guest, game.first, red, "hot_seat: '" + game.first.seats(blue).token() + "'");
    game.guest.say("confirm { seat: 'blue' }");
    game.timeline.run_for({});
    CHECK(game.guest.messages.at(1).snapshot().sequence() == sequence - 1);
    CHECK(is_same(LongGame::known_to(game.guest), LongGame::known_to(game.mover)));
  }
  SUBCASE("a rewind") {
    REQUIRE(game.ask(game.latecomer, rewind_to(LongGame::known_to(game.latecomer).sequence() - 3))
                .has_update());
    CHECK(LongGame::known_to(game.mover).turn().number() == 40);
    CHECK(LongGame::known_to(game.mover).unit("a")->at().message().hex() == "0102");
  }
  SUBCASE("a delayed spectator") {
    game.admit_spectator(1);
    CHECK(LongGame::known_to(game.guest).turn().number() == 40);
    CHECK(std::exchange(game.journal.entries_read, 0) < half_the_game);
    game.play_a_turn();
    CHECK(LongGame::known_to(game.guest).turn().number() == 41);
  }
  CHECK(game.journal.entries_read > 0);
  CHECK(game.journal.entries_read < half_the_game);
}

TEST_CASE(
    "a rewind to any point gives the view that there was, whichever checkpoint it starts from") {
  LongGame game(12);
  const std::vector<v1::ServerMessage> told = game.latecomer.messages;
  for (const std::size_t sequence : {700U, 0U, 1U, 255U, 256U, 257U, 512U, 513U, 64U}) {
    CAPTURE(sequence);
    Knowledge then(told.front().snapshot());
    for (std::size_t index = 1; index <= sequence; ++index) then.apply(told.at(index).update());
    REQUIRE(game.ask(game.latecomer, rewind_to(sequence)).has_update());
    const Knowledge now = LongGame::known_to(game.latecomer);
    CHECK(now.turn().DebugString() == then.turn().DebugString());
    CHECK(now.unit("a")->message().DebugString() == then.unit("a")->message().DebugString());
  }
}

TEST_CASE("a rewind that leaps forward does not show a delayed spectator the present") {
  LongGame game(8);
  const std::uint64_t in_turn_nine = LongGame::known_to(game.latecomer).sequence();
  game.ask(game.latecomer, rewind_to(std::uint64_t{3} * moves_in_a_turn));
  SUBCASE("one who was watching") {
    game.admit_spectator(2);
    game.ask(game.latecomer, rewind_to(in_turn_nine));
  }
  SUBCASE("one who joins afterwards") {
    game.ask(game.latecomer, rewind_to(in_turn_nine));
    game.admit_spectator(2);
  }
  game.timeline.run_for({});
  REQUIRE(LongGame::known_to(game.latecomer).turn().number() == 9);
  CHECK(LongGame::known_to(game.guest).turn().number() <= 7);
  for (int turn = 0; turn < 3; ++turn) game.play_a_turn();
  CHECK(LongGame::known_to(game.guest).turn().number() == 10);
}

TEST_CASE("a replay and an export in many parts hold just what was sent, and the record verifies") {
  LongGame game(2);
  for (int count = 0; count < 200; ++count)
    game.ask(game.mover, order_of("chat { text: '" + std::string(3000, 'x') + "' }"));
  game.play_a_turn();
  game.ask(game.mover, order_of("concede {}"));
  const auto updates_in = [](const v1::Transcript& transcript, Lines& updates) {
    for (const v1::Update& update : transcript.updates())
      updates.push_back(update.SerializeAsString());
  };
  Lines sent;
  for (const v1::ServerMessage& message : game.mover.messages) {
    if (message.has_update()) sent.push_back(message.update().SerializeAsString());
  }

  Lines replayed;
  int pages = 0;
  for (bool more = true; more; ++pages) {
    game.mover.say("query { replay { after: " + std::to_string(replayed.size()) + " } }");
    game.timeline.run_for({});
    updates_in(game.mover.messages.back().reply().transcript(), replayed);
    more = game.mover.messages.back().reply().transcript().more();
  }
  CHECK(pages == 3);
  CHECK((replayed == sent));

  v1::Export exported;
  parse_json(game.download("export", red), exported);
  REQUIRE(exported.transcripts_size() == 3);
  Lines in_export;
  updates_in(exported.transcripts(blue), in_export);
  CHECK((in_export == sent));
  CHECK(exported.transcripts(blue).opening().SerializeAsString() ==
        game.mover.messages.front().snapshot().SerializeAsString());

  const record::Archive archive = host::read_archive(game.download("record", red));
  const Audit found = audit(host::scenario_of(archive.setup()), archive);
  CHECK(found.fault.value_or("") == "");
  CHECK(found.finished);
}

Sketch with_commanders(int count) {
  Sketch sketch = long_war().setting("seed = 1");
  for (int number = 0; number < count; ++number) {
    const std::string id = "c" + std::to_string(number);
    sketch.tables(
        fmt::format("[[commander]]\nid = '{0}'\nside = 'blue'\nformations = ['{0}']\n", id));
    sketch.blue(id, std::to_string(10'201 + number / 12 * 100 + number % 12).substr(1),
                "formation = '" + id + "'");
  }
  return sketch;
}

TEST_CASE("what many commanders are told is stored once, and comes back exactly") {
  const auto bytes_for_a_step = [](int commanders) {
    Game game(with_commanders(commanders).read(), {});
    int orders = 0;
    const auto packed = [&](SeatIndex seat, const v1::Order& order) {
      const record::Entry entry = game.submit(seat, with_id(std::to_string(++orders), order));
      REQUIRE_FALSE(entry.has_rejection());
      const std::string bytes = host::pack_entry(EncodedEntry(entry));
      CHECK(host::unpack_entry(bytes).SerializeAsString() == entry.SerializeAsString());
      return bytes.size();
    };
    // An order that tells only its sender puts that seat's sequence out of step with the others'.
    for (SeatIndex seat = 3; seat < game.seat_count(); seat += 2)
      packed(seat, order_of("set_webhook {}"));
    const std::size_t bytes = packed(blue, move("a", "0102"));
    packed(referee, end_phase());
    packed(red, end_phase());
    CHECK(host::unpack_checkpoint(host::pack_checkpoint(game.checkpoint())).SerializeAsString() ==
          game.checkpoint().SerializeAsString());
    return bytes;
  };
  CHECK(bytes_for_a_step(64) < 5 * bytes_for_a_step(0) / 2);
}

}  // namespace
}  // namespace vedette::test
