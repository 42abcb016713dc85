#include "tests/support/program.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include "server/net/url/url.hpp"
#include "tests/support/eventually.hpp"

namespace vedette::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (std::string& text : texts) pointers.push_back(text.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::vector<std::string> serve_command(const std::filesystem::path& database,
                                       std::vector<std::string> flags) {
  if (std::ranges::count(flags, "--listen") == 0)
    flags.insert(flags.end(), {"--listen", "127.0.0.1:0"});
  flags.insert(flags.begin(), {"serve", "--db", database, "--threads", "2"});
  return flags;
}

}  // namespace

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

void write_file(const std::filesystem::path& path, const std::string& text) {
  std::ofstream(path, std::ios::binary) << text;
}

Process::Process(const std::vector<std::string>& arguments, const std::string& token) {
  const char* const program = ::secure_getenv("VEDETTE_PROGRAM");
  if (program == nullptr) throw std::runtime_error("set VEDETTE_PROGRAM, or run this with ctest");
  std::vector<std::string> environment;
  // Pass the options on, or a server would report a data race unnoticed and keep running.
  if (const char* const options = ::secure_getenv("TSAN_OPTIONS")) {
    environment.push_back(std::string("TSAN_OPTIONS=") + options);
  }
  // Tests that are not about timing would only be slower with the delay.
  const char* const delay = ::secure_getenv("VEDETTE_ANSWER_DELAY_MS");
  environment.push_back(std::string("VEDETTE_ANSWER_DELAY_MS=") + (delay != nullptr ? delay : "0"));
  if (!token.empty()) environment.push_back("VEDETTE_ADMIN_TOKEN=" + token);
  start(program, arguments, std::move(environment));
}

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  const char* const path = ::secure_getenv("PATH");
  start(program.c_str(), arguments, {std::string("PATH=") + (path != nullptr ? path : "")});
}

void Process::start(const char* program, std::vector<std::string> words,
                    std::vector<std::string> environment) {
  words.insert(words.begin(), program);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 1, (folder_ / "out").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addopen(&actions, 2, (folder_ / "err").c_str(), O_WRONLY | O_CREAT,
                                   0600);
  posix_spawn_file_actions_addclosefrom_np(&actions, 3);
  const int error = posix_spawn(&id_, program, &actions, nullptr, pointers_to(words).data(),
                                pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), program);
}

Process::~Process() {
  if (id_ == 0) return;
  signal(SIGKILL);
  wait();
}

void Process::signal(int number) const {
  if (id_ != 0) ::kill(id_, number);
}

int Process::wait() {
  int status = 0;
  ::waitpid(std::exchange(id_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Ran run_program(const std::vector<std::string>& arguments) {
  Process process(arguments);
  const int status = process.wait();
  return {status, process.output(), process.errors()};
}

ServerProcess::ServerProcess(const std::filesystem::path& database, const std::string& token,
                             const std::vector<std::string>& flags)
    : Process(serve_command(database, flags), token) {
  constexpr std::string_view ready = "listening on http://";
  std::string text;
  const auto is_ready = [&] {
    return (text = output()).starts_with(ready) && text.ends_with('\n');
  };
  if (!eventually(is_ready)) throw std::runtime_error("the server did not start: " + errors());
  address_ = *net::parse_endpoint(text.substr(ready.size(), text.find('\n') - ready.size()));
}

}  // namespace vedette::test
