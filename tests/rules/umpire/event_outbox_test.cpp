#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

TEST_CASE("the outbox stops an event that could only be a leak, before it is folded or posted") {
  const Table table(Sketch().blue("a", "0101").red("x", "1212"));
  const auto is_let_through = [&](SeatIndex seat, const std::string& text) {
    std::vector seats{table.knows(blue), table.knows(red), table.knows(referee)};
    EncodedEntry entry;
    EventOutbox outbox(table.game().scenario(), seats, entry);
    v1::Event event;
    parse_text(text, event);
    try {
      outbox.to_seat(seat, event);
    } catch (const std::logic_error& error) {
      CHECK(contains(error.what(), "broken invariant"));
    }
    outbox.post();
    return !entry.told.empty();
  };
  for (const std::string text :
       {"unit_moved { id: 'x' to { hex: '1211' } }", "unit_changed { id: 'x' }",
        "unit_hit { id: 'x' loss: 1 }", "unit_destroyed { id: 'x' }", "unit_removed: 'x'",
        "unit_placed { id: 'y' side: 'red' at { hex: '1211' } }", "order_sealed { seat: 'red' }",
        "move_halted { units: 'x' }",
        "reset { units { id: 'x' side: 'red' at { hex: '1211' } } }"}) {
    CAPTURE(text);
    CHECK_FALSE(is_let_through(blue, text));
    CHECK(is_let_through(red, text));
  }
  for (const std::string text :
       {"desk_changed {}", "notes_changed {}", "engagement_settled {}", "reset { desk {} }"}) {
    CAPTURE(text);
    CHECK_FALSE(is_let_through(red, text));
    CHECK(is_let_through(referee, text));
  }
}

}  // namespace
}  // namespace vedette::test
