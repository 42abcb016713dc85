// The packed types, held to the messages that they stand for.

#include "rules/seat/wire/place.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_couriers.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

template <class Message>
Message from_text(const std::string& text) {
  Message message;
  parse_text(text, message);
  return message;
}

auto summary_of(const ContactLook& look) {
  return std::tuple(look.encoded, look.strength, look.units, look.base, look.height, look.detail,
                    look.grade, look.observed, look.has_traits);
}

void check_contacts(const Knowledge& knowledge) {
  for (const KnownContact& contact : knowledge.contacts()) {
    const v1::Contact message = contact.message();
    REQUIRE(summary_of(contact.look()) == summary_of(ContactLook::of(message)));
    REQUIRE(std::string(contact.look().side()) == side_of(message));
  }
}

TEST_CASE("an entry is encoded just as Protobuf would, and a look is what its contact says") {
  std::set<int> kinds;
  for (std::uint32_t seed = 1; seed <= 9; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const std::array makers{random_campaign, random_table_campaign, random_long_campaign};
    Playthrough world(makers.at(seed % makers.size())(random).read(), "secret");
    RandomPlay play(random, world);
    while (!world.game().is_over() && world.steps() < 120) {
      Game before = world.game();
      const record::Entry entry = world.play(play.next_step()).front();
      if (!entry.has_order() || entry.order().has_rewind()) continue;
      REQUIRE(before.judge(entry.seat(), entry.order(), {entry.time_ms()}).bytes() ==
              entry.SerializeAsString());
      REQUIRE(EncodedEntry(entry).bytes() == entry.SerializeAsString());
      check_contacts(before.knowledge(blue));
      for (const record::Told& told : entry.told()) {
        for (const v1::Event& event : told.update().events()) kinds.insert(event.kind_case());
      }
    }
  }
  for (const int kind : {v1::Event::kUnitMoved, v1::Event::kUnitChanged, v1::Event::kContactFound,
                         v1::Event::kContactMoved, v1::Event::kContactChanged,
                         v1::Event::kContactLost, v1::Event::kLastKnownCleared})
    CHECK(kinds.contains(kind));
}

TEST_CASE("the encoder writes lengths of every size") {
  for (const std::size_t size : {0U, 1U, 123U, 124U, 125U, 126U, 127U, 128U, 16'380U, 16'384U}) {
    v1::Event event;
    event.mutable_unit_moved()->set_id(std::string(size, 'a'));
    std::string bytes;
    Encoder out(bytes);
    packed::encode(out, packed::UnitMoved{event.unit_moved().id(), {}, 0});
    CHECK(bytes == event.SerializeAsString());
  }
}

TEST_CASE("a place keeps what a board could have, and nothing else") {
  for (const std::string text : {"hex: '0304'", "hex: '003004'", "hex: '999999'", "point {}",
                                 "point { x: 50000 y: 0.0001 }", "point { x: -1.5 }"}) {
    const auto place = from_text<v1::Place>(text);
    CHECK(Place(place).message().SerializeAsString() == place.SerializeAsString());
  }
  CHECK(Place(from_text<v1::Place>("hex: '0304'")) != Place(from_text<v1::Place>("hex: '003004'")));
  for (const std::string text :
       {"", "hex: ''", "hex: '03040'", "hex: '03-4'", "point { x: nan }", "point { y: 1e9 }"})
    CHECK_FALSE(Place(from_text<v1::Place>(text)).is_set());
}

TEST_CASE("a unit keeps its markers in the order in which it was told them") {
  for (const std::string markers : {"'moved', 'fired'", "'fired', 'moved'", "'moved', 'moved'",
                                    "'low on fuel', 'moved'", "'road', 'flare', 'moved'"}) {
    const auto view =
        from_text<v1::Snapshot>("turn {} units { id: 'a' markers: [" + markers + "] }");
    const Knowledge knowledge(view);
    CHECK(knowledge.snapshot().DebugString() == view.DebugString());
    CHECK(has_marker(knowledge.units().front(), {Marker::moved}));
  }
}

TEST_CASE("those who share cards do not share what happens to them") {
  const auto view = from_text<v1::Snapshot>("units { id: 'a' name: 'A' } units { id: 'b' }");
  const Knowledge first(view);
  for (const std::string text :
       {"unit_placed { id: 'a' name: 'B' }", "unit_removed: 'a'", "unit_placed { id: 'c' }",
        "unit_changed { id: 'a' markers: 'flare' }", "unit_changed { id: 'a' top_rank: 2 }",
        "march_changed { units: 'b' march { order_id: '1' } }"}) {
    CAPTURE(text);
    Knowledge second(view);
    second.share(first.deck());
    REQUIRE(second.deck() == first.deck());
    second.apply(from_text<v1::Event>(text));
    CHECK(second.snapshot().DebugString() != first.snapshot().DebugString());
    CHECK(first.snapshot().DebugString() == Knowledge(view).snapshot().DebugString());
    CHECK(second.has_marchers() == text.starts_with("march"));

    const std::string own = second.snapshot().DebugString();
    second.share(first.deck());
    CHECK(second.snapshot().DebugString() == own);
  }
}

TEST_CASE("stacks are found as a seat's units grow too many to scan, move and fall") {
  Random random(1);
  Knowledge knowledge;
  const auto any_place = [&] { return fmt::format("{{ hex: '01{:02}' }}", random.below(20) + 1); };
  for (int number = 0; number < 220; ++number) {
    knowledge.apply(from_text<v1::Event>(fmt::format(
        "unit_placed {{ id: 'u{}' at {} arrives: {} }}", number, any_place(), number % 7 / 6)));
    const std::string id = random.pick(knowledge.units()).id();
    knowledge.apply(from_text<v1::Event>(
        number % 5 == 4 ? fmt::format("unit_removed: '{}'", id)
                        : fmt::format("unit_moved {{ id: '{}' to {} }}", id, any_place())));
    const Place place = random.pick(knowledge.units()).at();
    KnownUnits::List stack;
    for (const KnownUnit& unit : knowledge.units()) {
      if (unit.at() == place && unit.arrives() == 0) stack.push_back(&unit);
    }
    REQUIRE(knowledge.units_at(place) == stack);
  }
}

}  // namespace
}  // namespace vedette::test
