#include "rules/sampling/sample.hpp"

#include "rules/sampling/shown.hpp"
#include "rules/sampling/unseen.hpp"

namespace vedette::sampling {

Game sample_of(const Evidence& evidence, std::int64_t seed) {
  // Neither is the secret of a real game with this seed, so a sample cannot predict its dice.
  SeededRandom random(digest_of("the lots of a sample", secret_from_seed(seed)));
  const SampleBuilder builder(evidence, digest_of("the dice of a sample", secret_from_seed(seed)),
                              random);
  std::vector<SampledUnit> sampled_units = account_for_contacts(builder, random);
  add_unseen(builder, sampled_units, random);
  return builder.game_with(sampled_units);
}

}  // namespace vedette::sampling
