#include <atomic>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <future>
#include <mutex>

#include <fmt/core.h>
#include <unistd.h>

#include "rules/text/quoting.hpp"
#include "rules/text/suggestion.hpp"
#include "rules/umpire/state/dice.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/match.hpp"
#include "server/cli/output.hpp"
#include "server/files/saving.hpp"
#include "server/session/codec.hpp"
#include "server/session/tokens.hpp"
#include "vedette/v1/connection.pb.h"

namespace vedette::cli {
namespace {

/// By side. A later choice overrules an earlier one.
std::vector<bot::Kind> chosen_bots(const SelfPlay& command, const Scenario& scenario) {
  const std::vector<std::string> names = bot::kind_names();
  std::vector<bot::Kind> bots(scenario.sides.size(), bot::Kind::built_in);
  for (const std::string& choice : command.bots) {
    const std::size_t equals = choice.rfind('=');
    const std::string name = choice.substr(equals + 1);
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
      throw InputError(
          fmt::format("vedette: there is no bot {}; {}", quote(name), suggestion_for(name, names)));
    }
    const auto kind = static_cast<bot::Kind>(found - names.begin());
    if (equals == std::string::npos) {
      std::ranges::fill(bots, kind);
    } else {
      bots[side_named(scenario, choice.substr(0, equals))] = kind;
    }
  }
  return bots;
}

/// Escapes a seat's name, which may hold any character, so that the path stays in the folder.
std::string fit_for_a_file_name(std::string_view name) {
  std::string fit;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool is_plain = std::isalnum(byte) != 0 || letter == '-' || letter == '_';
    fit += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return fit;
}

MatchOutcome play_and_record(const SelfPlay& command, Match match, std::uint32_t number) {
  if (command.transcripts.empty()) return play_match(match);
  std::vector<std::string> lines(match.scenario->seat_count());
  match.overhear = [&](SeatIndex seat, const v1::ServerMessage& message) {
    lines[seat] += host::encode(message, host::Encoding::json) + '\n';
  };
  MatchOutcome outcome = play_match(match);
  for (SeatIndex seat = 0; seat < lines.size(); ++seat) {
    save(fmt::format("{}/{:0{}}.{}.jsonl", command.transcripts, number + 1,
                     std::to_string(command.games).size(),
                     fit_for_a_file_name(match.scenario->seat(seat).name)),
         lines[seat]);
  }
  return outcome;
}

struct Tally {
  std::uint32_t played = 0;
  std::uint64_t finished = 0;
  std::uint64_t orders = 0;
  std::uint64_t draws = 0;
  std::map<std::string, std::uint64_t> wins;
  std::string fingerprint;
  /// Games that finished out of order. Counting in order makes the tally independent of threads.
  std::map<std::uint32_t, MatchOutcome> waiting;

  void add(std::uint32_t number, MatchOutcome early) {
    waiting.emplace(number, std::move(early));
    for (; waiting.contains(played); waiting.erase(played++)) {
      const MatchOutcome& outcome = waiting.at(played);
      orders += outcome.orders;
      fingerprint = digest_of(outcome.fingerprint, fingerprint);
      if (!outcome.failure.empty()) {
        fmt::print(stderr, "vedette: in game {}, {}\n", played + 1, printable(outcome.failure));
        continue;
      }
      ++finished;
      for (const std::string& winner : outcome.winners) ++wins[winner];
      if (outcome.winners.empty()) ++draws;
    }
  }
};

/// Each game's secret is derived from the secret of `series`.
Tally play_games(const SelfPlay& command, const Match& series) {
  const bool shows_progress = ::isatty(STDERR_FILENO) == 1;
  Tally tally;
  std::mutex mutex;
  std::atomic<std::uint32_t> next = 0;
  const auto work = [&] {
    try {
      for (std::uint32_t number = next++; number < command.games; number = next++) {
        Match match = series;
        match.secret = digest_of(std::to_string(number), series.secret);
        MatchOutcome outcome = play_and_record(command, std::move(match), number);
        const std::scoped_lock lock(mutex);
        tally.add(number, std::move(outcome));
      }
    } catch (...) {
      next = command.games;
      throw;
    }
  };
  std::vector<std::future<void>> workers(std::min(command.threads, command.games));
  for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
  for (std::future<void>& worker : workers) {
    while (shows_progress &&
           worker.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout) {
      const std::scoped_lock lock(mutex);
      fmt::print(stderr, "{} of {} games\r", tally.played + tally.waiting.size(), command.games);
    }
    if (shows_progress) fmt::print(stderr, "\x1b[K");
    worker.get();
  }
  return tally;
}

struct WinRate {
  double rate = 0;
  double low = 0;
  double high = 1;
};

/// With Wilson's 95% interval, which is sound for few games and for rates near 0 or 1.
WinRate win_rate(std::uint64_t wins, std::uint64_t games) {
  if (games == 0) return {};
  constexpr double z = 1.959964;
  const auto count = static_cast<double>(games);
  const double rate = static_cast<double>(wins) / count;
  const double middle = (rate * count + z * z / 2) / (count + z * z);
  const double reach = z * std::sqrt(count * rate * (1 - rate) + z * z / 4) / (count + z * z);
  return {rate, wins == 0 ? 0 : middle - reach, wins == games ? 1 : middle + reach};
}

void print_tally(const SelfPlay& command, const Match& series, Tally tally) {
  const Scenario& scenario = *series.scenario;
  const std::string fingerprint = host::hexadecimal(tally.fingerprint.substr(0, 16));
  json::object wins;
  json::object sides;
  std::vector<std::vector<std::string>> rows;
  for (std::size_t index = 0; index < scenario.sides.size(); ++index) {
    const std::string& id = scenario.sides[index].id;
    const std::string bot = bot::kind_names().at(static_cast<std::size_t>(series.bots[index]));
    const auto [rate, low, high] = win_rate(tally.wins[id], tally.finished);
    wins[id] = tally.wins[id];
    sides[id] = {{"bot", bot}, {"win_rate", rate}, {"low", low}, {"high", high}};
    rows.push_back({id, bot, count_of(tally.wins[id], "win"), fmt::format("{:.0f}%", 100 * rate),
                    fmt::format("(95% interval: {:.0f}% to {:.0f}%)", 100 * low, 100 * high)});
  }
  if (command.json) {
    print_json(json::object{{"games", command.games},
                            {"finished", tally.finished},
                            {"orders", tally.orders},
                            {"wins", std::move(wins)},
                            {"draws", tally.draws},
                            {"sides", std::move(sides)},
                            {"fingerprint", fingerprint}});
    return;
  }
  fmt::print("{}: {} of {} finished, with {} and {}.\n", printable(scenario.title), tally.finished,
             count_of(command.games, "game"), count_of(tally.orders, "order"),
             count_of(tally.draws, "draw"));
  print_table(rows);
  fmt::print("Fingerprint: {}\n", fingerprint);
}

}  // namespace

int run(const SelfPlay& command) {
  const auto scenario = std::make_shared<Scenario>(*load_scenario(command.scenario));
  if (!command.play.empty()) scenario->public_rules.at_once = command.play == "at-once";
  // Each game has a secret of its own, which the scenario's seed would replace.
  const std::string seed = secret_from_seed(command.seed.value_or(scenario->seed.value_or(1)));
  scenario->seed.reset();
  const Match series{scenario, chosen_bots(command, *scenario), seed, {}};
  std::error_code error;
  if (!command.transcripts.empty()) std::filesystem::create_directories(command.transcripts, error);
  if (error) {
    throw InputError(fmt::format("{}: cannot make this folder: {}", printable(command.transcripts),
                                 error.message()));
  }
  const Tally tally = play_games(command, series);
  print_tally(command, series, tally);
  return tally.finished == command.games ? 0 : exit_failed;
}

}  // namespace vedette::cli
