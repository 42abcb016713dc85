#include "rules/sight/tracker/unit_lists.hpp"

#include "rules/sight/tracker/unit_array.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/worlds/random_world.hpp"

namespace vedette::test {
namespace {

TEST_CASE("lists that share an array hold what vectors would") {
  constexpr int units = 6;
  Random random(1);
  UnitLists<std::string> lists;
  lists.resize(units);
  std::vector<std::vector<std::string>> plain(units);
  for (int round = 0; round < 1500; ++round) {
    const auto unit = static_cast<UnitIndex>(random.below(units));
    std::vector<std::string>& list = plain[unit];
    const int index = random.below(static_cast<int>(list.size()) + 1);
    if (random.one_in(60)) {
      list.clear();
      lists.clear(unit);
    } else if (index < std::ssize(list) && random.one_in(3)) {
      list.erase(list.begin() + index);
      lists.erase(unit, index);
    } else {
      list.insert(list.begin() + index, std::to_string(round));
      lists.insert(unit, index, std::to_string(round));
    }
    for (UnitIndex each = 0; each < units; ++each)
      REQUIRE(std::ranges::equal(lists[each], plain[each]));
  }
}

TEST_CASE("an array of units keeps what it has as it widens") {
  const std::array<UnitIndex, 6> units{0, UnitArray::nobody, 254, 255, 99'999, UnitArray::nobody};
  UnitArray array(units.size());
  for (std::size_t last = 0; last < units.size(); ++last) {
    array.set(last, units.at(last));
    for (std::size_t index = 0; index < units.size(); ++index)
      CHECK(array[index] == (index <= last ? units.at(index) : UnitArray::nobody));
  }
}

}  // namespace
}  // namespace vedette::test
