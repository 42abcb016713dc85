#pragma once

#include <map>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace vedette::test {

class RatioReporter final : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) times_[run.run_name.function_name] = run.GetAdjustedCPUTime();
    ConsoleReporter::ReportRuns(runs);
  }

  void print_ratio(const std::string& over, const std::string& under) const {
    if (!times_.contains(over) || !times_.contains(under)) return;
    fmt::print("{:>9.2f}  {} / {}\n", times_.at(over) / times_.at(under), over, under);
  }

 private:
  std::map<std::string, double> times_;
};

}  // namespace vedette::test
