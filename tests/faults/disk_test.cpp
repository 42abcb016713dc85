#include <fmt/core.h>

#include "tests/faults/counts.hpp"
#include "tests/faults/fault_simulation.hpp"
#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

using Ending = FaultSimulation::Ending;
using DiskFault = FaultyDisk::Fault;

/// Injects the fault at that disk call, in a run that creates the database, plays, restarts and
/// plays on. Returns false if the run made fewer calls.
bool survives(DiskFault fault, std::uint64_t call) {
  FaultSimulation simulation(1, 1);
  simulation.disk().plan(fault, call);
  simulation.play(2);
  simulation.end_server(Ending::stop);
  simulation.play(2);
  const bool has_struck = simulation.disk().has_ever_struck();
  simulation.end_server(Ending::power_cut);
  return has_struck;
}

void fail_each_call(std::uint64_t stride) {
  for (const auto& [fault, name] : {std::pair(DiskFault::once, "an I/O error"),
                                    {DiskFault::full, "a full disk"},
                                    {DiskFault::dead, "a power cut"}}) {
    std::uint64_t faults = 0;
    for (bool has_struck = true; has_struck; faults += has_struck ? 1 : 0) {
      const std::string place = fmt::format("{} at call {}", name, faults * stride);
      CAPTURE(place);
      REQUIRE_NOTHROW(has_struck = survives(fault, faults * stride));
    }
    CHECK(faults * stride > 200);
    fmt::print("Nothing lost to {} at any of {} calls.\n", name, faults);
  }
}

TEST_CASE("nothing is lost to a fault at one call of SQLite's in 47") {
  fail_each_call(47);
}

TEST_CASE("many faults: nothing is lost to a fault at any call of SQLite's" * doctest::skip()) {
  fail_each_call(1);
}

TEST_CASE("on a full disk orders are refused, and play goes on when there is room") {
  FaultSimulation simulation(2, 1);
  simulation.play(2);
  simulation.disk().plan(DiskFault::full);
  simulation.play(4);
  CHECK(simulation.seats().front().orders_refused() + simulation.seats().back().orders_refused() >
        0);
  simulation.end_server(Ending::power_cut);
}

TEST_CASE("an order that a killed server had not synced is safe before the next one tells of it") {
  for (std::uint64_t call = 0; call < 24; ++call) {
    CAPTURE(call);
    FaultSimulation simulation(4, 1);
    simulation.play(1);
    simulation.disk().plan(DiskFault::dead, call);
    simulation.wait_until([&] { return simulation.disk().has_struck(); });
    simulation.end_server(Ending::kill);
    // Fill the disk, since a later commit would sync the earlier one along with it.
    simulation.wait_until([&] { return simulation.is_serving(); });
    simulation.disk().plan(DiskFault::full);
    int steps = 0;
    simulation.wait_until([&] { return ++steps > 100; });
    CHECK_NOTHROW(simulation.end_server(Ending::power_cut));
  }
}

TEST_CASE("an order whose sync failed is safe before the next server tells of it") {
  for (std::uint64_t call = 0; call < 24; ++call) {
    CAPTURE(call);
    FaultSimulation simulation(4, 1);
    simulation.play(1);
    simulation.disk().plan(DiskFault::once, call);
    simulation.wait_until([&] { return simulation.disk().has_struck(); });
    simulation.end_server(Ending::kill);
    simulation.play(1);
    CHECK_NOTHROW(simulation.end_server(Ending::power_cut));
  }
}

TEST_CASE("the checks notice a disk that does not really sync") {
  const auto play_on_such_a_disk = [] {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
      FaultSimulation simulation(seed, 1);
      simulation.play(1);
      simulation.disk().ignore_syncs();
      simulation.play(2);
      simulation.end_server(Ending::power_cut);
    }
  };
  CHECK_THROWS_WITH(play_on_such_a_disk(), doctest::Contains("is lost"));
}

struct Tally {
  std::size_t mishaps = 0;
  std::size_t orders = 0;
  std::size_t fingerprint = 0;
};

void spend_an_evening(std::uint32_t seed, Tally& tally) {
  FaultSimulation simulation(seed, 2);
  simulation.play_with_mishaps(25, 80);
  simulation.end_server(Ending::power_cut);
  tally.mishaps += simulation.mishaps();
  for (const SimulatedSeat& seat : simulation.seats()) {
    tally.orders += seat.orders_answered();
    tally.fingerprint ^= seat.fingerprint();
  }
}

TEST_CASE("a seed decides a whole evening") {
  std::array<Tally, 3> tallies;
  spend_an_evening(1, tallies[0]);
  spend_an_evening(1, tallies[1]);
  spend_an_evening(2, tallies[2]);
  CHECK(tallies[0].fingerprint == tallies[1].fingerprint);
  CHECK(tallies[0].fingerprint != tallies[2].fingerprint);
}

TEST_CASE("many evenings: nothing is lost to lost lines, duplicates, slow readers or restarts" *
          doctest::skip()) {
  const std::uint32_t first = number_from("VEDETTE_FIRST_SEED", 1);
  const std::uint32_t evenings = number_from("VEDETTE_EVENINGS", 30);
  Tally tally;
  for (std::uint32_t seed = first; seed < first + evenings; ++seed) {
    CAPTURE(seed);
    REQUIRE_NOTHROW(spend_an_evening(seed, tally));
  }
  fmt::print("Nothing lost in {} evenings, with {} orders and {} mishaps.\n", evenings,
             tally.orders, tally.mishaps);
}

}  // namespace
}  // namespace vedette::test
