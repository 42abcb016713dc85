// Fuzz targets for what a seat can send, handled as the host handles it.

#include <map>
#include <set>
#include <sstream>

#include <google/protobuf/text_format.h>

#include "rules/formats/scenario/scenario_file.hpp"
#include "rules/seat/checks/order_check.hpp"
#include "rules/umpire/queries.hpp"
#include "server/session/codec.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/worlds/random_play.hpp"

namespace vedette::test {
namespace {

using host::Encoding;

const Playthrough& opening_for(char choice) {
  static std::map<std::size_t, Playthrough> openings;
  const std::size_t index = static_cast<unsigned char>(choice) % bundled_scenarios().size();
  if (!openings.contains(index)) {
    openings.try_emplace(index, read_scenario(bundled_scenarios()[index].source()), "secret");
  }
  return openings.at(index);
}

class FuzzedGame {
 public:
  explicit FuzzedGame(char choice)
      : game_(opening_for(choice).game()), history_(opening_for(choice).history()) {}

  void take(SeatIndex any_number, const v1::ClientMessage& message) {
    const SeatIndex seat = any_number % game_.seat_count();
    if (message.has_query()) {
      host::encode(answer(game_, {seat}, message.query(), {0, &past_}), Encoding::json);
    } else if (!check_order_id(message.order()) &&
               used_ids_.emplace(seat, message.order().id()).second) {
      keep(game_.submit(seat, message.order(), {0, &past_}));
    }
  }

  void let_time_pass() {
    if (const auto due_ms = game_.deadline_ms()) keep(game_.time_out(*due_ms));
  }

  void check_that_it_reloads() const {
    const std::vector<record::Entry> entries(history_.entries().begin(), history_.entries().end());
    const auto scenario =
        std::shared_ptr<const Scenario>(std::shared_ptr<void>(), &game_.scenario());
    const Game reloaded =
        Game::restore(scenario, parameters_in(history_.setup()), history_.opening(), entries);
    if (reloaded.checkpoint().SerializeAsString() != game_.checkpoint().SerializeAsString()) {
      throw std::logic_error("the stored game is not the one that was played");
    }
  }

 private:
  void keep(const record::Entry& entry) {
    host::encode(entry.rejection(), Encoding::json);
    if (!history_.add_entries()->ParseFromString(entry.SerializeAsString())) {
      throw std::logic_error("an entry cannot be read back");
    }
  }

  Game game_;
  record::Archive history_;
  ArchiveHistory past_{history_};
  std::set<std::pair<SeatIndex, std::string>> used_ids_;
};

std::optional<v1::ClientMessage> message_in(std::string_view frame, Encoding encoding) {
  constexpr std::uint64_t nesting = 32;
  if (host::nests_deeper(frame, encoding, nesting)) return std::nullopt;
  auto decoded = host::decode(frame, encoding == Encoding::json, encoding);
  if (auto* message = std::get_if<v1::ClientMessage>(&decoded)) return std::move(*message);
  const v1::ServerMessage complaint = host::error_message({}, std::get<std::string>(decoded));
  if (!v1::ServerMessage().ParseFromString(complaint.SerializeAsString())) {
    throw std::logic_error("the complaint cannot be read");
  }
  return std::nullopt;
}

using Script = std::vector<std::pair<SeatIndex, v1::ClientMessage>>;

Script random_script(char choice, int steps) {
  Random random(static_cast<unsigned char>(choice));
  Playthrough playthrough = opening_for(choice);
  RandomPlay play(random, playthrough);
  Script script;
  for (; steps > 0 && !playthrough.game().is_over(); --steps) {
    const Step step = play.next_step();
    playthrough.play(step);
    *script.emplace_back(step.seat, v1::ClientMessage()).second.mutable_order() = step.order;
    if (step.seat == no_seat || !random.one_in(5)) continue;
    *script.emplace_back(step.seat, v1::ClientMessage()).second.mutable_query() =
        random_query(random, playthrough.game(), step.seat);
  }
  return script;
}

}  // namespace

bool fuzz_frame(std::string_view input) {
  if (input.size() < 2) return false;
  const auto choice = static_cast<unsigned char>(input[1]);
  const auto message =
      message_in(input.substr(2), choice % 2 == 0 ? Encoding::binary : Encoding::json);
  if (message) FuzzedGame(input[0]).take(choice / 2U, *message);
  return message.has_value();
}

std::vector<std::string> frame_seeds() {
  std::vector<std::string> seeds{std::string("\0\1", 2) +
                                 R"({"hello": {"token": "t", "hotSeat": ["u"]}})"};
  for (char scenario = 0; std::cmp_less(int{scenario}, bundled_scenarios().size()); ++scenario) {
    for (const auto& [seat, message] : random_script(scenario, 6)) {
      if (seat == no_seat) continue;
      const bool is_json = seeds.size() % 2 == 1;
      seeds.push_back(std::string{scenario, static_cast<char>(2 * seat + (is_json ? 1 : 0))} +
                      host::encode(message, is_json ? Encoding::json : Encoding::binary));
    }
  }
  return seeds;
}

bool fuzz_orders(std::string_view input) {
  if (input.empty()) return false;
  FuzzedGame game(input[0]);
  std::istringstream lines{std::string(input.substr(1))};
  bool has_played = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('-')) game.let_time_pass();
    v1::ClientMessage written;
    if (line.empty() || !google::protobuf::TextFormat::ParseFromString(line.substr(1), &written))
      continue;
    if (const auto message = message_in(written.SerializeAsString(), Encoding::binary)) {
      game.take(static_cast<SeatIndex>(line[0] - '0'), *message);
      has_played = true;
    }
  }
  game.check_that_it_reloads();
  return has_played;
}

std::vector<std::string> order_seeds() {
  std::vector<std::string> seeds;
  for (char scenario = 0; std::cmp_less(int{scenario}, bundled_scenarios().size()); ++scenario) {
    std::string& seed = seeds.emplace_back(1, scenario);
    for (const auto& [seat, message] : random_script(scenario, 30)) {
      seed += (seat == no_seat ? "-" : std::to_string(seat) + message.ShortDebugString()) + "\n";
    }
  }
  return seeds;
}

}  // namespace vedette::test
