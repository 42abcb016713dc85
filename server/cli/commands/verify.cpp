#include <fmt/core.h>
#include <sodium/utils.h>

#include "rules/umpire/referee/audit.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/game_files.hpp"
#include "server/cli/output.hpp"
#include "server/game/stored_game.hpp"

namespace vedette::cli {
namespace {

/// Encodes as the briefing's JSON does.
std::string in_base64(const std::string& bytes) {
  constexpr int variant = sodium_base64_VARIANT_ORIGINAL;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), variant);
  text.pop_back();
  return text;
}

void print_audit(const std::string& id, const std::string& commitment, const Audit& found) {
  if (found.fault) {
    fmt::print("Game {} does not hold: {}.\n", printable(id), *found.fault);
    return;
  }
  fmt::print("Game {} holds{}.\n", printable(id), found.finished ? "" : " so far");
  print_table({{"Dice commitment", commitment},
               {"Orders judged again", std::to_string(found.orders)},
               {"Combats", std::to_string(found.combats)},
               {"Dice or results entered by the referee", std::to_string(found.by_hand)},
               {"Rewinds", std::to_string(found.rewinds)}});
}

}  // namespace

int run(const Verify& command) {
  const record::Archive archive = command.database.empty()
                                      ? game_in_file(command.game)
                                      : game_in_database(command.database, command.game);
  const std::string commitment = in_base64(archive.setup().dice_commitment());
  Audit found = with_error_context(
      command.game, [&] { return audit(host::scenario_of(archive.setup()), archive); });
  if (!command.commitment.empty() && command.commitment != commitment) {
    found.fault = "its commitment is " + commitment + ", not the one that you were given";
  }
  if (command.json) {
    json::object report{{"gameId", printable(archive.game_id())},
                        {"verified", !found.fault},
                        {"finished", found.finished},
                        {"commitment", commitment},
                        {"orders", found.orders},
                        {"combats", found.combats},
                        {"byHand", found.by_hand},
                        {"rewinds", found.rewinds}};
    if (found.fault) report["fault"] = *found.fault;
    print_json(report);
  } else {
    print_audit(archive.game_id(), commitment, found);
  }
  return found.fault ? exit_failed : 0;
}

}  // namespace vedette::cli
