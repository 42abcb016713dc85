#include "rules/sampling/sample.hpp"

#include "rules/sampling/shown.hpp"
#include "rules/sampling/unseen.hpp"

namespace vedette::sampling {

Game sample_of(const Dossier& dossier, std::int64_t seed) {
  // Neither is the secret of a game that was started with this seed, whose dice it would foretell.
  Lots lots(digest_of("the lots of a sample", secret_from_seed(seed)));
  const Stage stage(dossier, digest_of("the dice of a sample", secret_from_seed(seed)), lots);
  std::vector<Phantom> phantoms = account_for_contacts(stage, lots);
  add_unseen(stage, phantoms, lots);
  return stage.game_with(phantoms);
}

}  // namespace vedette::sampling
