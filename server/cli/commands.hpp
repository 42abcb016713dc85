#pragma once

// Each command's arguments, and the function that runs it and gives the exit status. A command
// throws InputError for bad input, and any other exception for a failure.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace vedette::cli {

inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

struct Serve {
  /// The flags that were given, by the names in server_settings.cpp.
  std::map<std::string, std::vector<std::string>> flags;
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
  std::uint32_t patience_seconds = 600;
};

struct Play {
  std::string scenario = "varreval-hedgerows";
  /// Empty for the first side.
  std::string side;
  std::string listen = "127.0.0.1:0";
  /// Empty for a temporary database.
  std::string database;
};

struct Demo {
  std::string scenario = "ardennes-crossroads";
};

struct SelfPlay {
  std::string scenario;
  std::uint32_t games = 1;
  std::optional<std::int64_t> seed;
  /// The mode of play. Empty for the scenario's own.
  std::string play;
  /// Each is KIND or SIDE=KIND.
  std::vector<std::string> bots;
  std::uint32_t threads = 1;
  /// The folder to write transcripts to, or empty for none.
  std::string transcripts;
  bool json = false;
};

struct Load {
  std::string url;
  std::uint32_t games = 100;
  std::uint32_t scenarios = 10;
  double warmup_seconds = 1;
  double seconds = 10;
  double rate = 0;
  bool delayed = false;
  /// Empty if the token is in the environment.
  std::string admin_token_file;
  bool json = false;
};

struct Export {
  std::string game;
  std::string database = "vedette.db";
  std::string file;
};

struct Backup {
  std::string file;
  std::string database = "vedette.db";
};

struct Copy {
  std::string source;
  std::string target;
  bool json = false;
};

struct Games {
  /// One of list, check, archive and delete.
  std::string action = "list";
  std::vector<std::string> games;
  std::string database = "vedette.db";
  std::string folder = ".";
  bool force = false;
  bool json = false;
};

struct Restore {
  std::string file;
  std::string database = "vedette.db";
  bool json = false;
};

struct Verify {
  /// A file, or with `database` a game's id.
  std::string game;
  std::string database;
  std::string commitment;
  bool json = false;
};

/// Another program's map, and how to read it.
struct MapFile {
  std::string path;
  std::string legend;
  bool as_table = false;
  std::optional<double> width;
  int metres_per_level = 6;
  std::vector<std::string> layers;
  /// Of a VASSAL module.
  std::string setup;
  std::string board;
};

// In these four, an empty `output` stands for standard output.

struct Import {
  MapFile map;
  std::vector<std::string> rules;
  std::string output;
};

struct New {
  std::vector<std::string> rules;
  /// If its path is empty, the starter scenario's own map is used.
  MapFile map;
  std::string output;
};

struct Pack {
  std::string scenario;
  std::string output;
};

struct Render {
  std::string scenario;
  /// The side whose view is drawn. If unset, the referee's view is.
  std::optional<std::string> side;
  std::string output;
};

int run(const Serve& command);
int run(const ShowSight& command);
int run(const Explain& command);
int run(const Check& command);
int run(const ListRules& command);
int run(const ListScenarios& command);
int run(const Bot& command);
int run(const Play& command);
int run(const Demo& command);
int run(const SelfPlay& command);
int run(const Load& command);
int run(const Export& command);
int run(const Backup& command);
int run(const Copy& command);
int run(const Games& command);
int run(const Restore& command);
int run(const Verify& command);
int run(const Import& command);
int run(const New& command);
int run(const Pack& command);
int run(const Render& command);

}  // namespace vedette::cli
