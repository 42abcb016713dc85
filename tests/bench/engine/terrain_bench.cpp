// How the opening pass of sight on a table grows with the terrain.

#include "rules/formats/map/table_reader.hpp"
#include "tests/bench/engine/measures.hpp"
#include "tests/bench/engine/worlds.hpp"

namespace vedette::test {
namespace {

/// The pieces are small, so that most models stand in the open and most lines meet several.
World among(int pieces, int corners, const std::string& terrains) {
  return ScatteredTable{"miniatures", 72, 48, 200, "", pieces, corners, terrains, 3}
      .sketch()
      .read();
}

World hills() {
  static const World scenario = among(200, 16, "hill");
  return scenario;
}

World woods() {
  static const World scenario = among(200, 16, "woods");
  return scenario;
}

template <int Pieces>
World ragged() {
  static const World scenario = among(Pieces, 50, "woods");
  return scenario;
}

/// As many corners as a table may have.
template <int Pieces>
World at_the_limit() {
  static const World scenario = among(Pieces, most_corners_in_all / Pieces, "woods hill");
  return scenario;
}

BENCHMARK_CAPTURE(full_pass, 200_hills, hills)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, 200_woods, woods)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, 20_ragged_pieces, ragged<20>)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, 200_ragged_pieces, ragged<200>)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, most_corners, at_the_limit<200>)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(full_pass, most_pieces, at_the_limit<2000>)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace vedette::test
