#include "rules/sight/verdict.hpp"

#include <array>

#include <doctest/doctest.h>

#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

SharedVerdict random_verdict(Random& random, const std::array<std::string, 2>& guises) {
  Verdict verdict;
  verdict.perception.observed = random.one_in(2);
  verdict.perception.examined = random.one_in(3);
  verdict.perception.located = !verdict.perception.shows_its_face() && random.one_in(2);
  verdict.perception.grade = random.pick(std::array{Grade::none, Grade::visible, Grade::hidden});
  for (bool* flag : {&verdict.in_view, &verdict.is_auto_spotted, &verdict.in_beam,
                     &verdict.is_tracked, &verdict.hides_side})
    *flag = random.one_in(3);
  if (random.one_in(2)) verdict.guise = &guises.at(random.one_in(2) ? 0 : 1);
  return SharedVerdict(verdict);
}

TEST_CASE("a shared verdict covers just those that would add nothing to it") {
  const std::array<std::string, 2> guises{"smoke", "dust"};
  Random random(1);
  int covered = 0;
  for (int trial = 0; trial < 20'000; ++trial) {
    const SharedVerdict first = random_verdict(random, guises);
    const SharedVerdict second = random_verdict(random, guises);
    SharedVerdict both = first;
    both.add(second);
    REQUIRE(first.covers(second) == (both == first));
    if (both == first) ++covered;
  }
  CHECK(covered > 1000);
}

}  // namespace
}  // namespace vedette::test
