#include "rules/seat/label_index.hpp"

#include <set>

#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

TEST_CASE("a label index holds what a plain set does, as it grows and shrinks") {
  constexpr int labels = 60;
  Random random(1);
  LabelIndex index;
  std::vector<std::set<std::uint32_t>> plain(labels);
  for (int step = 0; step < 3000; ++step) {
    const auto label = static_cast<std::size_t>(random.below(labels));
    const auto number = static_cast<std::uint32_t>(random.below(3));
    const bool is_growing = step % 1000 < 500;
    if (random.one_in(8) == is_growing) {
      plain[label].erase(number);
      index.remove(std::to_string(label), number);
    } else if (plain[label].insert(number).second) {
      index.add(std::to_string(label), number);
    }
    std::vector<std::set<std::uint32_t>> held(labels);
    for (std::size_t each = 0; each < held.size(); ++each) {
      index.visit_candidates(std::to_string(each),
                             [&](std::uint32_t found) { held[each].insert(found); });
    }
    REQUIRE(held == plain);
  }
}

}  // namespace
}  // namespace vedette::test
