#include "tests/faults/fault_simulation.hpp"

#include "server/game/stored_game.hpp"
#include "storage/database.hpp"
#include "storage/sqlite/sqlite.hpp"
#include "tests/support/connection.hpp"

namespace vedette::test {
namespace {

constexpr std::size_t seats_in_a_game = 2;
constexpr int most_steps = 2'000'000;
constexpr int steps_until_a_remedy = 150;

std::string skirmish() {
  return Sketch()
      .setting("seed = 3\nturns = 500")
      .terrain("woods", "0505 0606")
      .blue("a", "0504")
      .blue("b", "0403")
      .red("r", "0507")
      .red("s", "0607")
      .toml();
}

}  // namespace

FaultSimulation::~FaultSimulation() {
  for (SimulatedSeat& seat : seats_) seat.drop_sessions();
}

void FaultSimulation::play(std::size_t orders) {
  play_with_mishaps(orders, 0);
}

void FaultSimulation::play_with_mishaps(std::size_t orders, int odds) {
  const auto play_until = [&](const auto& condition) {
    wait_until([&] {
      if (odds > 0 && random_.one_in(odds)) cause_a_mishap();
      return condition();
    });
  };
  play_until([&] { return seats_.size() == games_ * seats_in_a_game; });
  for (SimulatedSeat& seat : seats_) seat.rest_after(seat.orders_answered() + orders);
  play_until([&] { return std::ranges::all_of(seats_, &SimulatedSeat::is_resting); });
  for (SimulatedSeat& seat : seats_) seat.rest_after(std::nullopt);
}

void FaultSimulation::wait_until(const std::function<bool()>& condition) {
  for (int steps = 0; !condition(); ++steps) {
    if (steps == most_steps) throw std::logic_error("play is stuck");
    step();
  }
}

void FaultSimulation::step() {
  const bool is_in_trouble = disk_.is(FaultyDisk::Fault::full) || disk_.is(FaultyDisk::Fault::dead);
  if (is_in_trouble && ++steps_in_trouble_ >= steps_until_a_remedy) {
    steps_in_trouble_ = 0;
    disk_.is(FaultyDisk::Fault::dead) ? end_server(Ending::power_cut) : disk_.heal();
  }
  if (!server_) {
    start_server();
  } else if (!request_ && seats_.size() < games_ * seats_in_a_game) {
    ask_for_a_game();
  } else if (seats_.empty() || !random_.one_in(4)) {
    server_->step(random_);
  } else {
    std::next(seats_.begin(), random_.below(static_cast<int>(seats_.size())))
        ->step(server_->service());
  }
  for (SimulatedSeat& seat : seats_) seat.witness_what_was_sent();
}

void FaultSimulation::start_server() {
  try {
    server_.emplace(folder_ / "games.db", random_.one_in(2));
  } catch (const std::runtime_error& error) {
    if (!disk_.has_struck()) throw std::logic_error(error.what());
  }
}

void FaultSimulation::ask_for_a_game() {
  net::Request& request = request_.emplace();
  request.method = "POST";
  request.path = "/v1/games";
  request.body = skirmish();
  server_->service().answer(request, [this](const net::Response& response) {
    request_.reset();
    if (response.status != 200) return;
    v1::CreatedGame game;
    parse_json(response.body, game);
    for (const SeatIndex seat : {blue, red}) {
      seats_.emplace_back(game.game_id(), seat, game.seats(static_cast<int>(seat)).token(),
                          random_);
    }
  });
}

void FaultSimulation::cause_a_mishap() {
  using enum FaultyDisk::Fault;
  ++mishaps_;
  const int kind = random_.below(6);
  if (kind == 0) {
    end_server(random_.pick(std::array{Ending::stop, Ending::kill, Ending::power_cut}));
  } else if (kind == 1) {
    disk_.plan(random_.pick(std::array{once, full, dead}),
               static_cast<std::uint64_t>(random_.below(40)));
  } else if (!seats_.empty()) {
    std::next(seats_.begin(), random_.below(static_cast<int>(seats_.size())))->hang_up();
  }
}

void FaultSimulation::end_server(Ending ending) {
  if (ending != Ending::stop) disk_.plan(FaultyDisk::Fault::dead);
  for (SimulatedSeat& seat : seats_) seat.drop_sessions();
  server_.reset();
  request_.reset();
  if (ending != Ending::stop) disk_.heal();
  if (ending != Ending::power_cut) return;
  disk_.cut_power(random_);
  check_database();
}

void FaultSimulation::check_database() const try {
  const std::filesystem::path path = folder_ / "games.db";
  storage::Database database(path);
  if (database.scalar("SELECT integrity_check = 'ok' FROM pragma_integrity_check") != 1) {
    throw std::logic_error("the database fails its integrity check");
  }
  const auto games = storage::open_games(path, storage::Use::reading);
  for (const SimulatedSeat& seat : seats_) {
    const auto stored = games->read(seat.game_id(), storage::From::opening);
    if (!stored) throw std::logic_error("a game is lost");
    seat.check_against(host::archive_of(seat.game_id(), *stored));
  }
} catch (const std::runtime_error& error) {
  throw std::logic_error(error.what());
}

}  // namespace vedette::test
