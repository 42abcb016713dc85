#pragma once

// Runs the real program, which CTest names in VEDETTE_PROGRAM.

#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

#include "clients/cpp/socket/transport.hpp"
#include "server/files/scratch_folder.hpp"

namespace vedette::test {

using cli::ScratchFolder;

inline constexpr const char* admin_token = "the-admin-token";

std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, const std::string& text);

/// A child process. The destructor kills it if it is still running.
class Process {
 public:
  explicit Process(const std::vector<std::string>& arguments,
                   const std::string& token = admin_token);
  /// Runs a program other than vedette, with this process's PATH.
  Process(const std::filesystem::path& program, const std::vector<std::string>& arguments);
  Process(const Process&) = delete;
  ~Process();

  void signal(int number) const;
  /// The exit status, or 128 plus the signal that ended it.
  int wait();
  std::string output() const { return read_file(folder_ / "out"); }
  std::string errors() const { return read_file(folder_ / "err"); }

 private:
  void start(const char* program, std::vector<std::string> words,
             std::vector<std::string> environment);

  ScratchFolder folder_;
  pid_t id_ = 0;
};

struct Ran {
  int status;
  std::string output;
  std::string errors;
};

Ran run_program(const std::vector<std::string>& arguments);

/// `vedette serve` on a free loopback port, once it is ready.
class ServerProcess : public Process {
 public:
  explicit ServerProcess(const std::filesystem::path& database,
                         const std::string& token = admin_token,
                         const std::vector<std::string>& flags = {});

  const net::Endpoint& address() const { return address_; }

 private:
  net::Endpoint address_;
};

}  // namespace vedette::test
