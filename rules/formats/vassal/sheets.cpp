#include "rules/formats/vassal/sheets.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace vedette::vassal {
namespace {

constexpr std::size_t most_patches = 64;

/// The hexes that one grid numbers with one pattern.
struct Patch {
  Site site;
  std::string pattern;
  /// For columns and for rows: how many of its hexes lie in the first so many.
  std::array<std::vector<int>, 2> before;

  int size() const { return before[0].back(); }
};

struct Region {
  std::vector<const Patch*> patches;
  std::array<int, 2> first;
  std::array<int, 2> last;
};

std::vector<Patch> patches_of(const HexPlan& plan, bool heeds_zones) {
  const HexGrid& grid = plan.grid();
  std::vector<Patch> patches;
  std::map<Site, std::size_t> by_site;
  for (const ColumnAndRow hex : hexes_of(grid)) {
    const Site& site = plan.site_of(hex);
    if (site.board == nullptr || !site.grid()->numbering) continue;
    const auto [known, is_new] = by_site.try_emplace(site);
    if (is_new) {
      const std::string pattern = heeds_zones ? site.pattern() : site.grid()->numbering->pattern();
      const auto same = std::ranges::find_if(patches, [&](const Patch& patch) {
        return patch.site.board == site.board && patch.site.grid() == site.grid() &&
               patch.pattern == pattern;
      });
      known->second = static_cast<std::size_t>(same - patches.begin());
      const auto zeros = [](int lines) {
        return std::vector(static_cast<std::size_t>(lines) + 1, 0);
      };
      if (same == patches.end())
        patches.push_back({site, pattern, {zeros(grid.columns), zeros(grid.rows)}});
    }
    if (patches.size() > most_patches) return {};
    ++patches[known->second].before[0][static_cast<std::size_t>(hex.column)];
    ++patches[known->second].before[1][static_cast<std::size_t>(hex.row)];
  }
  for (Patch& patch : patches) {
    for (auto& counts : patch.before)
      std::partial_sum(counts.begin(), counts.end(), counts.begin());
  }
  return patches;
}

/// The straight cut that leaves the fewest hexes apart from their own patch.
std::optional<std::pair<Region, Region>> cut_in_two(const Region& whole) {
  std::optional<std::pair<Region, Region>> best;
  int fewest = 0;
  for (const std::size_t axis : {0U, 1U}) {
    for (int line = whole.first[axis]; line < whole.last[axis]; ++line) {
      Region near{{}, whole.first, whole.last};
      Region far = near;
      near.last[axis] = line;
      far.first[axis] = line + 1;
      int strays = 0;
      for (const Patch* patch : whole.patches) {
        const int before = patch->before[axis][static_cast<std::size_t>(line)];
        (2 * before > patch->size() ? near : far).patches.push_back(patch);
        strays += std::min(before, patch->size() - before);
      }
      // Of equal cuts the last is best, since a sheet that starts early may count below zero.
      if (near.patches.empty() || far.patches.empty() || (best && strays > fewest)) continue;
      best = {std::move(near), std::move(far)};
      fewest = strays;
    }
  }
  return best;
}

}  // namespace

std::vector<ColumnAndRow> hexes_of(const HexGrid& grid) {
  std::vector<ColumnAndRow> hexes;
  hexes.reserve(grid.cell_count());
  for (int row = 1; row <= grid.rows; ++row) {
    for (int column = 1; column <= grid.columns; ++column) hexes.push_back({column, row});
  }
  return hexes;
}

std::vector<Sheet> sheets_of(const HexPlan& plan, bool heeds_zones) {
  const std::vector<Patch> patches = patches_of(plan, heeds_zones);
  if (patches.empty()) return {};
  std::vector<Region> pending{{{}, {1, 1}, {plan.grid().columns, plan.grid().rows}}};
  for (const Patch& patch : patches) pending[0].patches.push_back(&patch);
  std::vector<Sheet> sheets;
  while (!pending.empty()) {
    const Region region = std::move(pending.back());
    pending.pop_back();
    if (auto halves = cut_in_two(region)) {
      pending.push_back(std::move(halves->second));
      pending.push_back(std::move(halves->first));
      continue;
    }
    const Patch* largest = std::ranges::max(region.patches, {}, &Patch::size);
    sheets.push_back({largest->site,
                      largest->pattern,
                      {region.first[0], region.first[1]},
                      {region.last[0], region.last[1]}});
  }
  return sheets;
}

}  // namespace vedette::vassal
