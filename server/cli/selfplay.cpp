#include <fmt/core.h>

#include "clients/bot/player.hpp"
#include "rules/board/quoting.hpp"
#include "rules/umpire/dice.hpp"
#include "rules/umpire/game.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/cli/output.hpp"
#include "server/host/tokens.hpp"

namespace vedette::cli {
namespace {

struct Tally {
  std::uint64_t finished = 0;
  std::uint64_t orders = 0;
  std::uint64_t draws = 0;
  std::map<std::string, std::uint64_t> wins;
  /// A running hash of all that any seat was told.
  std::string fingerprint;
};

/// The referee lets the server's dice decide, and corrects nothing.
std::optional<v1::Order> next_ruling(const Command& referee) {
  if (!referee.is_awaited()) return std::nullopt;
  v1::Order order;
  order.set_id(std::to_string(referee.knowledge.sequence()));
  const auto& pending = referee.knowledge.desk().pending();
  if (pending.empty()) {
    order.mutable_release();
  } else {
    order.mutable_adjudicate()->set_engagement(pending[0].id());
  }
  return order;
}

/// False if it was rejected.
bool play_order(Game& game, SeatIndex seat, const v1::Order& order, Tally& tally) {
  const record::Entry entry = game.submit(seat, order);
  if (entry.has_rejection()) {
    fmt::print(stderr, "vedette: a bot's order was rejected: {}\n", entry.rejection().message());
    return false;
  }
  ++tally.orders;
  std::string told;
  for (const record::Told& each : entry.told()) told += each.SerializeAsString();
  tally.fingerprint = digest_of(told, tally.fingerprint);
  return true;
}

void play_game(Game game, Tally& tally) {
  std::vector<bot::Player> players;
  players.reserve(game.seat_count());
  for (SeatIndex seat = 0; seat < game.seat_count(); ++seat)
    players.emplace_back(game.briefing(seat));
  while (!game.is_over()) {
    const std::uint64_t before = tally.orders;
    for (SeatIndex seat = 0; seat < game.seat_count(); ++seat) {
      const auto order = game.scenario().seat(seat).is_referee()
                             ? next_ruling(game.command(seat))
                             : players[seat].next_order(game.knowledge(seat));
      if (order && !play_order(game, seat, *order, tally)) return;
    }
    if (tally.orders == before) return;
  }
  ++tally.finished;
  const v1::Result& result = *game.knowledge(0).result();
  for (const std::string& winner : result.winners()) ++tally.wins[winner];
  if (result.winners().empty()) ++tally.draws;
}

void print_tally(const SelfPlay& command, const Scenario& scenario, Tally tally) {
  const std::string fingerprint = host::hexadecimal(tally.fingerprint.substr(0, 16));
  json::object wins;
  std::vector<std::vector<std::string>> rows;
  for (const Side& side : scenario.sides) {
    wins[side.id] = tally.wins[side.id];
    rows.push_back({side.id, count_of(tally.wins[side.id], "win")});
  }
  if (command.json) {
    print_json(json::object{{"games", command.games},
                            {"finished", tally.finished},
                            {"orders", tally.orders},
                            {"wins", std::move(wins)},
                            {"draws", tally.draws},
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
  if (!command.play.empty()) scenario->theatre.at_once = command.play == "at-once";
  // Each game has a secret of its own, which the scenario's seed would replace.
  const std::string seed = secret_from_seed(command.seed.value_or(scenario->seed.value_or(1)));
  scenario->seed.reset();
  Tally tally;
  for (std::uint32_t number = 0; number < command.games; ++number) {
    play_game(Game(scenario, {digest_of(std::to_string(number), seed)}), tally);
  }
  print_tally(command, *scenario, tally);
  return tally.finished == command.games ? 0 : exit_failed;
}

}  // namespace vedette::cli
