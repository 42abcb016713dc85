#include <fmt/core.h>

#include "clients/print/sheet.hpp"
#include "rules/text/base64.hpp"
#include "rules/umpire/game.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/files/saving.hpp"

namespace vedette::cli {

int run(const Render& command) {
  const Game game(load_scenario(command.scenario), {});
  const Scenario& scenario = game.scenario();
  // An empty --side must not fall back to the referee's view: it may be a script's unset variable.
  std::optional<SeatIndex> seat =
      command.side ? scenario.find_seat(*command.side) : referee_seat(scenario);
  if (!seat) seat = side_named(scenario, *command.side);
  const std::optional<Picture>& picture = scenario.picture;
  const std::string url =
      picture ? fmt::format("data:{};base64,{}", picture->media_type, to_base64(picture->bytes))
              : "";
  save(command.output, print::draw_sheet(game.snapshot(*seat), url));
  if (!scenario.unplaced.empty() || scenario.book().shapes_sight) {
    fmt::print(stderr, "Where dice place or spot units, this shows one sample of them.\n");
  }
  return 0;
}

}  // namespace vedette::cli
