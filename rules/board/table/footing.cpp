#include "rules/board/table/footing.hpp"

#include "rules/board/table/table_line.hpp"

namespace vedette {

Overlap Footing::overlap_with(AreaId area) const {
  const auto found = std::ranges::find(areas, area, &std::pair<AreaId, Overlap>::first);
  return found == areas.end() ? Overlap::apart : found->second;
}

Footing footing_of(const Tabletop& table, const Stand& model) {
  Footing footing{model.disc(), model.height, {}, {}, 0};
  const auto [centre, radius] = footing.base;
  for (const AreaId id : table.areas_near(centre, centre, radius + table.gauge.contact)) {
    const Area& area = table.areas()[id];
    const Overlap overlap = overlap_of(area.outline, footing.base, table.gauge.contact);
    if (overlap != Overlap::apart) footing.areas.emplace_back(id, overlap);
    if (!area.raised || overlap < Overlap::partly || area.top <= footing.elevation) continue;
    footing.ground = id;
    footing.elevation = area.top;
  }
  return footing;
}

bool stands_on(const Tabletop& table, const Footing& model, AreaId area) {
  return std::ranges::any_of(model.areas, [&](const auto& each) {
    const auto [id, overlap] = each;
    return overlap >= Overlap::partly &&
           (id == area || (table.areas()[id].raised && table.is_stacked_on(id, area)));
  });
}

std::vector<AreaId> areas_between(const Tabletop& table, const Footing& first,
                                  const Footing& second) {
  return table.areas_near(first.base.centre, second.base.centre,
                          reach_of_lines(first.base, second.base));
}

bool rises_between(const Tabletop& table, AreaId area, const Footing& first,
                   const Footing& second) {
  return table.areas()[area].raised &&
         table.areas()[area].top > std::min(first.elevation, second.elevation) &&
         !stands_on(table, first, area) && !stands_on(table, second, area);
}

bool is_in_true_sight(const Tabletop& table, const std::vector<AreaId>& areas,
                      const Footing& observer, const Footing& target) {
  std::vector<Prism> prisms;
  for (const AreaId id : areas) {
    if (!rises_between(table, id, observer, target)) continue;
    prisms.push_back({&table.areas()[id].outline, table.areas()[id].top});
  }
  // Whatever hides the top of a model hides all of it.
  return can_see_past(observer.base.centre, observer.eye_height(), target.base, target.eye_height(),
                      prisms);
}

}  // namespace vedette
