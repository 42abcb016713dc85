#pragma once

// Each command's arguments, and the function that runs it and gives the exit status. A command
// throws InputError for bad input, and any other exception for a failure.

#include <string>
#include <vector>

namespace vedette::cli {

inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

struct Serve {
  std::string listen = "127.0.0.1:8420";
  std::string database = "vedette.db";
  unsigned threads = 1;
  bool json = false;
};

struct ShowSight {
  std::string scenario;
  std::string side;
  bool json = false;
};

struct Explain {
  std::string scenario;
  std::string observer;
  std::string target;
  bool json = false;
};

struct Check {
  std::vector<std::string> scenarios;
  bool json = false;
};

struct ListRules {
  std::string name;
  bool toml = false;
  bool json = false;
};

struct ListScenarios {
  std::string name;
  bool json = false;
};

struct Bot {
  std::string link;
};

struct Demo {
  std::string scenario = "ardennes-crossroads";
};

int run(const Serve& command);
int run(const ShowSight& command);
int run(const Explain& command);
int run(const Check& command);
int run(const ListRules& command);
int run(const ListScenarios& command);
int run(const Bot& command);
int run(const Demo& command);

}  // namespace vedette::cli
