// libFuzzer's entry points. They run the target that VEDETTE_FUZZ names, after adding its seeds to
// the corpus folder, which is the first argument.

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>

#include "tests/fuzz/targets/targets.hpp"

namespace {

const vedette::test::FuzzTarget& chosen_target() {
  const char* const name = ::secure_getenv("VEDETTE_FUZZ");
  for (const auto& target : vedette::test::fuzz_targets()) {
    if (name != nullptr && target.name == name) return target;
  }
  throw std::invalid_argument("VEDETTE_FUZZ names no target");
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
  if (*count < 2 || !std::filesystem::is_directory((*arguments)[1])) return 0;
  const std::filesystem::path corpus = (*arguments)[1];
  int number = 0;
  for (const std::string& seed : chosen_target().seeds()) {
    std::ofstream(corpus / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto& target = chosen_target();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}

// NOLINTEND(readability-identifier-naming)
