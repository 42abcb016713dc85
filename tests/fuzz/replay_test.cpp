#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/program.hpp"

namespace vedette::test {
namespace {

std::vector<std::filesystem::path> inputs_in(const char* kind, const FuzzTarget& target) {
  std::error_code none;
  const auto folder = std::filesystem::path("tests/fuzz") / kind / target.name;
  return {std::filesystem::directory_iterator(folder, none), {}};
}

TEST_CASE("many seeds: each fuzz target has some, and takes them all" * doctest::skip()) {
  for (const FuzzTarget& target : fuzz_targets()) {
    Lines seeds = target.seeds();
    for (const auto& path : inputs_in("seeds", target)) seeds.push_back(read_file(path));
    CHECK(seeds.size() >= 3);
    for (const std::string& seed : seeds) {
      CHECK_MESSAGE(target.run(seed), std::string(target.name), ": ", seed.substr(0, 200));
    }
  }
}

TEST_CASE("the inputs that once broke a fuzz target no longer do") {
  for (const FuzzTarget& target : fuzz_targets()) {
    for (const auto& path : inputs_in("found", target)) {
      CAPTURE(path.string());
      CHECK_NOTHROW(target.run(read_file(path)));
    }
  }
}

}  // namespace
}  // namespace vedette::test
