#include "server/cli/commands.hpp"
#include "server/cli/inputs.hpp"
#include "server/files/saving.hpp"

namespace vedette::cli {

int run(const Pack& command) {
  save(command.output, packed_scenario(command.scenario));
  return 0;
}

}  // namespace vedette::cli
