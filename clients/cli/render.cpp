#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "clients/print/sheet.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/text/base64.hpp"
#include "rules/umpire/game.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/files/saving.hpp"

namespace vedette::cli {
namespace {

bool is_placed_by_dice(const Truth& truth, UnitIndex unit) {
  return std::ranges::binary_search(truth.scenario().unplaced, unit);
}

/// Whether the seat has this contact however the dice fall.
bool is_certain(const Truth& truth, SeatIndex seat, const v1::Contact& contact) {
  const auto stack = truth.sight().units_at(spot_at(truth.board(), contact.at()).value());
  if (contact.has_estimate() || stack.empty()) return false;
  if (std::ranges::any_of(stack, [&](UnitIndex unit) { return is_placed_by_dice(truth, unit); }))
    return false;
  const SideIndex side = truth.scenario().side_of(seat);
  std::vector<UnitIndex> observers = truth.observations().observers(side, stack.front());
  std::erase_if(observers, [&](UnitIndex unit) { return !truth.is_in_command_of(seat, unit); });
  if (truth.counter(stack.front()).side == side) {
    for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
      if (truth.is_in_command_of(seat, unit) &&
          truth.observations().look(unit, stack.front()).observed)
        observers.push_back(unit);
    }
  }
  const auto needs_a_roll = [&](UnitIndex observer) {
    return truth.sight().first_roll_needed(observer, stack.front()) > 0 ||
           truth.sight().verdict(observer, stack.front()).chance.kind == Chance::Kind::warning;
  };
  if (observers.empty()) return !truth.scenario().book().has<effect::Warns>();
  return std::ranges::any_of(observers, [&](UnitIndex observer) {
    return !is_placed_by_dice(truth, observer) && !needs_a_roll(observer);
  });
}

/// Without a seed the real game will roll other dice, and a side's map must not tell it more than
/// that game does.
v1::Snapshot opening_view(const Game& game, SeatIndex seat) {
  const Scenario& scenario = game.scenario();
  v1::Snapshot view = game.snapshot(seat);
  if (scenario.seed || scenario.seat(seat).is_referee()) return view;
  const auto sampled = std::exchange(*view.mutable_contacts(), {});
  for (const v1::Contact& contact : sampled) {
    if (!is_certain(game.truth(), seat, contact)) continue;
    // Numbered afresh, or the gaps would count those left out.
    v1::Contact& kept = *view.add_contacts() = contact;
    kept.set_id(static_cast<std::uint32_t>(view.contacts_size()));
  }
  return view;
}

}  // namespace

int run(const Render& command) {
  const Game game(load_scenario(command.scenario), {});
  const Scenario& scenario = game.scenario();
  // An empty --side must not fall back to the referee's view: it may be a script's unset variable.
  std::optional<SeatIndex> seat =
      command.side ? scenario.find_seat(*command.side) : referee_seat(scenario);
  if (!seat) seat = side_named(scenario, *command.side);
  const PictureFile* picture =
      scenario.picture ? scenario.find_picture(scenario.picture->id) : nullptr;
  const std::string url = picture != nullptr ? fmt::format("data:{};base64,{}", picture->media_type,
                                                           to_base64(picture->bytes))
                                             : "";
  save(command.output, print::draw_sheet(opening_view(game, *seat), url));
  if (!scenario.unplaced.empty() || scenario.book().shapes_sight) {
    fmt::print(stderr,
               "Where dice place or spot units, this is one sample. A side's map leaves out the "
               "contacts that it owes to the dice, unless there is a seed.\n");
  }
  return 0;
}

}  // namespace vedette::cli
