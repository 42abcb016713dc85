#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vedette::test {

struct FuzzTarget {
  std::string_view name;
  /// Returns false if it rejected the input, which is allowed. It must neither throw nor crash.
  bool (*run)(std::string_view input);
  /// Good inputs, besides the files in tests/fuzz/seeds/NAME.
  std::vector<std::string> (*seeds)();
};

std::span<const FuzzTarget> fuzz_targets();

// An input's first byte picks a bundled scenario.

/// The second byte picks the seat and the encoding, and the rest is one frame.
bool fuzz_frame(std::string_view input);
std::vector<std::string> frame_seeds();
/// Each line is a seat's digit and a ClientMessage in Protobuf's text format, which survives
/// mutation better than binary does. A line with a dash lets the clock run out.
bool fuzz_orders(std::string_view input);
std::vector<std::string> order_seeds();
bool fuzz_module(std::string_view input);
std::vector<std::string> module_seeds();
bool fuzz_workbook(std::string_view input);
std::vector<std::string> workbook_seeds();

}  // namespace vedette::test
