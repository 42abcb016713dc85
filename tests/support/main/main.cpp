#define DOCTEST_CONFIG_IMPLEMENT
#include <iostream>

#include <doctest/doctest.h>

namespace {

bool has_run_a_case = false;

struct CaseCounter final : doctest::IReporter {
  explicit CaseCounter(const doctest::ContextOptions& /*options*/) {}

  void test_case_start(const doctest::TestCaseData& /*test*/) override { has_run_a_case = true; }

  void report_query(const doctest::QueryData& /*query*/) override {}
  void test_run_start() override {}
  void test_run_end(const doctest::TestRunStats& /*stats*/) override {}
  void test_case_reenter(const doctest::TestCaseData& /*test*/) override {}
  void test_case_end(const doctest::CurrentTestCaseStats& /*stats*/) override {}
  void test_case_exception(const doctest::TestCaseException& /*thrown*/) override {}
  void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
  void subcase_end() override {}
  void log_assert(const doctest::AssertData& /*assertion*/) override {}
  void log_message(const doctest::MessageData& /*message*/) override {}
  void test_case_skipped(const doctest::TestCaseData& /*test*/) override {}
};

}  // namespace

/// doctest's own main passes when a filter matches nothing, so a renamed case would stop running.
int main(int count, char** arguments) {
  doctest::registerReporter<CaseCounter>("counter", 0, false);
  doctest::Context context(count, arguments);
  const int status = context.run();
  if (has_run_a_case || context.shouldExit()) return status;
  std::cerr << "No test case matches the filter.\n";
  return 1;
}
