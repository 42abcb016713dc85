#include <cstdio>
#include <functional>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "rules/text/source.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/server_settings.hpp"
#include "server/cli/usage.hpp"

namespace vedette::cli {
namespace {

constexpr const char* scenario_help = "A scenario's path, or the name of a bundled one";

Usage usage_of(const CLI::App& command) {
  Usage usage{command.get_name(), command.get_description(), command.get_footer(), {}};
  for (const CLI::Option* option : command.get_options()) {
    if (option == command.get_help_ptr()) continue;
    const std::string type = option->get_type_name();
    Parameter parameter{.flags = {},
                        // CLI11's validators append to the type name, after a colon.
                        .value = type.starts_with("HOST") ? type : type.substr(0, type.find(':')),
                        .help = option->get_description(),
                        .preset = option->get_default_str(),
                        .is_required = option->get_required(),
                        .repeats = option->get_items_expected_max() > 1};
    if (option->get_items_expected_max() == 0) parameter.value.clear();
    if (option->get_positional()) {
      parameter.value = option->get_name(true);
      usage.parameters.push_back(parameter);
    }
    for (const std::string& name : option->get_snames()) parameter.flags.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) parameter.flags.push_back("--" + name);
    if (option->nonpositional()) usage.parameters.push_back(parameter);
  }
  return usage;
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "vedette " VEDETTE_VERSION);
    app_.require_subcommand(0, 1);
    add_server_commands();
    add_load_command();
    add_bot_commands();
    add_record_commands();
    add_writing_commands();
    add_scenario_commands();
    add_list_commands();
    add_installers_commands();
    // Set last, so that the commands do not inherit it.
    app_.footer("Exit status: 0, or 1 for a failure or a failed check, or 2 for bad input.");
  }

  int run_with(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : exit_bad_input;
    }
    if (chosen_) return chosen_();
    fmt::print(stderr, "{}", app_.help());
    return exit_bad_input;
  }

 private:
  template <class Command>
  CLI::App& add(const char* name, const char* description, Command& command) {
    CLI::App& added = *app_.add_subcommand(name, description);
    added.callback([this, &command] { chosen_ = [&command] { return run(command); }; });
    if constexpr (requires { command.json; }) added.add_flag("--json", command.json, "Print JSON");
    return added;
  }

  void add_server_commands() {
    CLI::App& serve = add("serve", "Umpire games, for browsers and other clients", serve_);
    for (const Option& option : general_options()) add_setting(serve, option);
    for (const Option& option : limit_options()) add_setting(serve, option)->group("Limits");
    serve.footer(
        "Each of these can also be a variable, such as VEDETTE_MAX_GAMES, or a key in the "
        "--config\n"
        "file. Creating a game takes the token in VEDETTE_ADMIN_TOKEN or --admin-token-file.\n"
        "Without either, the server makes a token and prints it once.");

    CLI::App& games = add("games", "List, check, archive or delete a database's games", games_);
    games.add_option("ACTION", games_.action, "list, check, archive or delete")
        ->check(CLI::IsMember({"list", "check", "archive", "delete"}).description(""))
        ->capture_default_str();
    games.add_option("GAME", games_.games, "Games' ids; list and check take all by default");
    add_database(games, games_.database);
    games.add_option("--to", games_.folder, "Where archive writes GAME.vedette")
        ->type_name("FOLDER")
        ->capture_default_str();
    games.add_flag("--force", games_.force, "Delete a game even though it is not over");

    CLI::App& backup = add("backup", "Copy a database whole, as of one moment", backup_);
    backup.add_option("FILE", backup_.file, "The new file")->required();
    backup.add_option("--db", backup_.database, "The SQLite file, which may be in use")
        ->type_name("FILE")
        ->capture_default_str();

    CLI::App& copy =
        add("copy", "Copy every game into another database, such as PostgreSQL", copy_);
    copy.add_option("SOURCE", copy_.source, "A SQLite file or a postgresql:// URL, not in use")
        ->type_name("FILE")
        ->required();
    copy.add_option("TARGET", copy_.target, "The same, but it may be in use, or a new file")
        ->type_name("FILE")
        ->required();
  }

  CLI::Option* add_setting(CLI::App& serve, const Option& option) {
    const auto take_all = [this, name = option.name](const std::vector<std::string>& values) {
      serve_.flags[name] = values;
    };
    const auto take_one = [take_all](const std::string& value) { take_all({value}); };
    const std::string flag = "--" + option.name;
    CLI::Option* added =
        option.repeats
            ? serve.add_option_function<std::vector<std::string>>(flag, take_all, option.help)
            : serve.add_option_function<std::string>(flag, take_one, option.help);
    return added->type_name(option.value)->default_str(option.preset);
  }

  static void add_database(CLI::App& command, std::string& path) {
    command.add_option("--db", path, "A SQLite file or a postgresql:// URL, which may be in use")
        ->type_name("FILE")
        ->capture_default_str();
  }

  /// Unlike CLI::Range, it refuses "nan".
  static CLI::Validator number_from(double least, double most) {
    const auto check = [least, most](const std::string& text) {
      const double number = std::strtod(text.c_str(), nullptr);
      if (number >= least && number <= most) return std::string();
      return fmt::format("give a number from {} to {}", least, most);
    };
    return {check, ""};
  }

  void add_load_command() {
    CLI::App& load = add("load", "Measure a server, by playing many games on it", load_);
    load.add_option("URL", load_.url, "The server, as in http://127.0.0.1:8420")->required();
    const auto add_number = [&](const char* flag, auto& number, const char* help, double least,
                                double most) {
      load.add_option(flag, number, help)
          ->check(number_from(least, most))
          ->type_name("NUMBER")
          ->capture_default_str();
    };
    add_number("--games", load_.games, "How many at once, with two seats each", 1, 100'000);
    add_number("--seconds", load_.seconds, "How long to measure for", 0.1, 86'400);
    add_number("--warmup", load_.warmup_seconds, "Seconds of play before that", 0, 86'400);
    load.add_option("--rate", load_.rate, "Orders a second in each game; by default, flat out")
        ->check(number_from(0.02, 100'000))
        ->type_name("NUMBER");
    load.add_flag("--delayed", load_.delayed, "Keep the server's answer delay for these games");
    add_number("--scenarios", load_.scenarios, "How many openings the games share", 1, 100'000);
    load.add_option("--admin-token-file", load_.admin_token_file, "Instead of VEDETTE_ADMIN_TOKEN")
        ->type_name("FILE");
    load.footer("The games stay in the server's database, so give it one that you can throw away.");
  }

  void add_bot_commands() {
    CLI::App& play = add("play", "Start a game against the bot, and print its link", play_);
    play.add_option("SCENARIO", play_.scenario, scenario_help)->capture_default_str();
    play.add_option("--side", play_.side, "The side to play; by default the first")
        ->type_name("ID");
    play.add_option("--listen", play_.listen, "Where to listen; port 0 picks a free one")
        ->type_name("HOST:PORT")
        ->capture_default_str();
    play.add_option("--db", play_.database, "A SQLite file to keep the game in")->type_name("FILE");

    CLI::App& bot =
        add("bot", "Have the built-in bot play a seat, and print what it is told", bot_);
    bot.add_option("LINK", bot_.link, "The seat's link")->required();
    bot.add_option("--patience", bot_.patience_seconds, "How long to wait for a lost server")
        ->type_name("SECONDS")
        ->capture_default_str();

    add("demo", "Have bots play a scenario through a server on loopback", demo_)
        .add_option("SCENARIO", demo_.scenario, scenario_help)
        ->capture_default_str();
  }

  void add_record_commands() {
    CLI::App& save = add("export", "Write a game, with all its secrets, to one file", export_);
    save.add_option("GAME", export_.game, "The game's id; without it, the ids are listed");
    add_database(save, export_.database);
    save.add_option("-o,--output", export_.file, "The file to write; GAME.vedette by default")
        ->type_name("FILE");

    CLI::App& restore = add("restore", "Put an exported game into a database", restore_);
    restore.add_option("FILE", restore_.file, "The game's file")->required();
    restore
        .add_option("--db", restore_.database,
                    "A SQLite file, even a new one, or a postgresql:// URL")
        ->type_name("FILE")
        ->capture_default_str();

    CLI::App& verify = add("verify", "Check a game's dice, and judge every order again", verify_);
    verify.add_option("GAME", verify_.game, "The game's file, or with --db its id")->required();
    verify
        .add_option("--db", verify_.database, "The SQLite file or postgresql:// URL with the game")
        ->type_name("FILE");
    verify.add_option("--commitment", verify_.commitment, "The one in your briefing, to compare")
        ->type_name("BASE64");
  }

  static void add_map_options(CLI::App& command, CLI::Option* path, MapFile& map) {
    command.add_option("--setup", map.setup, "A module's set-up; by default its first saved game")
        ->type_name("NAME")
        ->needs(path);
    command.add_option("--board", map.board, "A module's map or board; by default its main one")
        ->type_name("NAME")
        ->needs(path);
    command
        .add_option("--legend", map.legend, R"(Lines such as moor = "rough", for the map's tiles)")
        ->type_name("FILE")
        ->needs(path);
    command.add_option("--layer", map.layers, "A hidden layer to import too; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false)
        ->needs(path);
    command.add_flag("--table", map.as_table, "Make a table of a Tiled map's polygons")
        ->needs(path);
    command
        .add_option("--width", map.width, "The table's, in the rule set's measure; or one a tile")
        ->type_name("NUMBER")
        ->needs(path);
    command.add_option("--metres-per-level", map.metres_per_level, "For a MegaMek board")
        ->check(CLI::Range(1, 10'000))
        ->capture_default_str()
        ->needs(path);
  }

  template <class Command>
  CLI::App& add_writer(const char* name, const char* description, Command& command) {
    CLI::App& added = add(name, description, command);
    added.add_option("-o,--output", command.output, "The file to write, or else standard output")
        ->type_name("FILE");
    return added;
  }

  void add_writing_commands() {
    constexpr const char* map_help =
        "A VASSAL .vmod, a Tiled map (.tmx, .tmj or .json) or a MegaMek .board";
    CLI::App& start = add_writer("new", "Write a starter scenario, with comments", new_);
    start.add_option("RULES,--rules", new_.rules, "A rule set or rule file, then any add-ons");
    add_map_options(start, start.add_option("--map", new_.map.path, map_help)->type_name("FILE"),
                    new_.map);

    CLI::App& convert = add_writer("import", "Write a map as a scenario's [map] tables", import_);
    add_map_options(convert, convert.add_option("MAP", import_.map.path, map_help)->required(),
                    import_.map);
    convert.add_option("--rules", import_.rules, "Whose terrain to use; by default the best fit")
        ->type_name("RULES")
        ->allow_extra_args(false);

    add_writer("pack", "Fold a scenario and the files that it names into one, for upload", pack_)
        .add_option("SCENARIO", pack_.scenario, scenario_help)
        ->required();

    CLI::App& render = add_writer("render", "Draw the opening position in SVG, for print", render_);
    render.add_option("SCENARIO", render_.scenario, scenario_help)->required();
    render
        .add_option_function<std::string>(
            "--side", [this](const std::string& id) { render_.side = id; },
            "Draw only what this side or commander knows")
        ->type_name("ID");
  }

  void add_scenario_commands() {
    CLI::App& play = add("selfplay", "Have bots play games, with no sockets or disk", selfplay_);
    play.add_option("SCENARIO", selfplay_.scenario, scenario_help)->required();
    play.add_option("--games", selfplay_.games, "How many")
        ->check(CLI::Range(1, 100'000'000))
        ->capture_default_str();
    play.add_option("--seed", selfplay_.seed, "For the dice; the scenario's, or 1, by default");
    play.add_option("--play", selfplay_.play, "Instead of the scenario's way of taking turns")
        ->check(CLI::IsMember({"in-turn", "at-once"}).description(""))
        ->type_name("in-turn|at-once");
    play.add_option("--bot", selfplay_.bots, "built-in, random or rush; repeatable")
        ->type_name("[SIDE=]KIND")
        ->allow_extra_args(false);
    play.add_option("--threads", selfplay_.threads, "Games at a time; the results are the same")
        ->check(CLI::Range(1, 256))
        ->capture_default_str();
    play.add_option("--transcripts", selfplay_.transcripts,
                    "Write what each seat is told, as JSON Lines")
        ->type_name("FOLDER");

    CLI::App& sight = add("sight", "Show what a side sees in the opening position", sight_);
    sight.add_option("SCENARIO", sight_.scenario, scenario_help)->required();
    sight
        .add_option("--side", sight_.side,
                    "The side that is looking, or with couriers the commander")
        ->type_name("ID")
        ->required();

    CLI::App& explain = add("explain", "Say why one unit does or does not see another", explain_);
    explain.add_option("SCENARIO", explain_.scenario, scenario_help)->required();
    explain.add_option("OBSERVER", explain_.observer, "A unit's id")->required();
    explain.add_option("TARGET", explain_.target, "An enemy unit's id")->required();

    add("check", "Validate scenarios or rule files, and run their [[expect]] tables", check_)
        .add_option("FILE", check_.scenarios,
                    "A scenario or a rule file: a path, or a bundled name")
        ->required();
  }

  void add_list_commands() {
    CLI::App& rules = add("rules", "List the bundled rule sets, or show one", rules_);
    auto* name = rules.add_option("NAME", rules_.name, "A bundled rule set, or a rule file's path");
    rules.add_flag("--toml", rules_.toml, "Print the file itself, to start your own from")
        ->needs(name)
        ->excludes("--json");
    add("scenarios", "List the bundled scenarios, or print one", scenarios_)
        .add_option("NAME", scenarios_.name, "The scenario to print");
  }

  /// These two commands serve only the man page and shell completion, so the help hides them.
  void add_installers_commands() {
    std::vector<Usage> usages;
    for (const CLI::App* command : app_.get_subcommands({})) usages.push_back(usage_of(*command));
    app_.add_subcommand("man-page")->group("")->callback([this, usages] {
      fmt::print("{}", man_page(usages, VEDETTE_VERSION));
      chosen_ = [] { return 0; };
    });
    CLI::App& complete = *app_.add_subcommand("complete")->group("");
    complete.add_option("WORD", words_);
    complete.callback([this, usages] {
      for (const std::string& each : completions(usages, words_)) fmt::print("{}\n", each);
      chosen_ = [] { return 0; };
    });
  }

  CLI::App app_{"Vedette: an umpire for double-blind wargames.", "vedette"};
  std::function<int()> chosen_;
  std::vector<std::string> words_;
  Serve serve_;
  Games games_;
  Backup backup_;
  Copy copy_;
  Load load_;
  Bot bot_;
  Play play_;
  Demo demo_;
  SelfPlay selfplay_;
  Export export_;
  Restore restore_;
  Verify verify_;
  New new_;
  Import import_;
  Pack pack_;
  Render render_;
  ShowSight sight_;
  Explain explain_;
  Check check_;
  ListRules rules_;
  ListScenarios scenarios_;
};

void complain(const char* prefix, const char* message) {
  std::fflush(stdout);
  std::fprintf(stderr, "%s%s\n", prefix, message);
}

}  // namespace
}  // namespace vedette::cli

int main(int argc, char** argv) try {
  const int status = vedette::cli::CommandLine().run_with(argc, argv);
  if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
  return status;
} catch (const vedette::InputError& error) {
  vedette::cli::complain("", error.what());
  return vedette::cli::exit_bad_input;
} catch (const std::exception& error) {
  vedette::cli::complain("vedette: ", error.what());
  return vedette::cli::exit_failed;
}
