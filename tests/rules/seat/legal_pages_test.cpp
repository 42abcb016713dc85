// Legal orders for more units than fit in one reply.

#include <set>

#include <fmt/format.h>

#include "rules/seat/queries/legal_orders.hpp"
#include "tests/support/table.hpp"

namespace vedette::test {
namespace {

Sketch host_of(int units) {
  Sketch sketch = Sketch().size(60, 60).red("r", "6060");
  for (int index = 0; index < units; ++index)
    sketch.blue(fmt::format("a{}", index),
                fmt::format("{:02}{:02}", 1 + index % 50, 1 + index / 50));
  return sketch;
}

std::size_t movers_in(const v1::LegalOrders& legal) {
  std::set<std::string> movers;
  for (const v1::OrderTemplate& each : legal.templates()) {
    if (each.kind() == "move") CHECK(movers.insert(each.unit()).second);
  }
  return movers.size();
}

TEST_CASE("legal orders come in pages, which have each unit once and the seat's own orders first") {
  const Table table(host_of(450));
  Lines pages;
  for (const int skip : {0, 200, 400, 9999}) {
    const v1::LegalOrders page =
        table.ask(blue, fmt::format("legal_orders {{ skip: {} }}", skip)).legal_orders();
    pages.push_back(
        fmt::format("{} then {}, {} to end", movers_in(page), page.next(),
                    std::ranges::count(page.templates(), "endPhase", &v1::OrderTemplate::kind)));
  }
  CHECK(pages == Lines{"200 then 200, 1 to end", "200 then 400, 0 to end", "50 then 0, 0 to end",
                       "0 then 0, 0 to end"});
  const v1::LegalOrders all = legal_orders_of_all(table.game().seat_context(blue), {});
  CHECK(movers_in(all) == 450);
  CHECK(all.next() == 0);
}

TEST_CASE("a unit whose neighbours are all full can still move, since it can pass through them") {
  Sketch sketch = Sketch().tables("[options]\nstacking_limit = 1").red("r", "1212");
  for (const char* hex : {"0101", "0102", "0201"}) sketch.blue(fmt::format("a{}", hex), hex);
  Table table(sketch);
  for (const char* question : {"legal_orders {}", "legal_orders { brief: true }"})
    CHECK(movers_in(table.ask(blue, question).legal_orders()) == 3);
  table.play(blue, move("a0101", "0102 0103"));
}

TEST_CASE("a brief reply covers ten times the units, with one place for each") {
  const Table table(host_of(2100));
  const v1::LegalOrders page = table.ask(blue, "legal_orders { brief: true }").legal_orders();
  CHECK(movers_in(page) == 2000);
  CHECK(page.next() == 2000);
  CHECK(page.orders().empty());
  CHECK(std::ranges::max(page.templates(), {}, &v1::OrderTemplate::places_size).places_size() == 1);
  CHECK(movers_in(table.ask(blue, "legal_orders { brief: true skip: 2000 }").legal_orders()) ==
        100);
}

}  // namespace
}  // namespace vedette::test
