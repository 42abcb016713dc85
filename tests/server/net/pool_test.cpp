#include "server/net/pool.hpp"

#include <latch>

#include "tests/support/checks.hpp"

namespace vedette::test {
namespace {

TEST_CASE("quick tasks go on while all but one of the pool's threads are held up") {
  constexpr int threads = 8;
  constexpr int quick_tasks = 1000;
  std::latch quick(quick_tasks);
  std::latch slow(threads - 1);
  net::Pool pool(1, threads);
  for (int count = 0; count < threads - 1; ++count) {
    pool.run([&] {
      quick.wait();
      slow.count_down();
    });
  }
  for (int count = 0; count < quick_tasks; ++count) pool.run([&] { quick.count_down(); });
  slow.wait();
  CHECK(quick.try_wait());
}

}  // namespace
}  // namespace vedette::test
