#include "rules/formats/vassal/units.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "rules/formats/toml/toml_writing.hpp"

namespace vedette::vassal {
namespace {

constexpr std::size_t bytes_for_corrections = 24U << 20U;

struct Entry {
  const Counter* counter = nullptr;
  std::string id;
  FaceChoices faces;
  /// Empty in the tray.
  std::string place;
  /// Where it would be but for an enemy, who may yet turn out to be a friend.
  std::string denied_place;
};

/// Empty if any of them cannot be had, since the faces that are left would be out of order.
std::vector<std::string> pictures_of(const FaceSet& set, FacePainter& painter) {
  std::vector<std::string> names;
  for (const Recipe& recipe : set.faces) {
    if (names.emplace_back(painter.paint(recipe)).empty()) return {};
  }
  return names;
}

/// Falls back on the front alone if the likeliest faces cannot be painted.
void paint_chosen(Entry& entry, FacePainter& painter) {
  auto& [sets, shown] = entry.faces;
  if (!sets[0].layer.empty() && pictures_of(sets[0], painter).empty()) {
    const auto plain = std::ranges::find(sets, "", &FaceSet::layer) - sets.begin();
    sets.erase(sets.begin(), sets.begin() + plain);
    shown.erase(shown.begin(), shown.begin() + plain);
  }
  pictures_of(sets[0], painter);
}

std::string faces_toml(const Entry& entry, FacePainter& painter) {
  std::vector<std::string> pictures = pictures_of(entry.faces.sets[0], painter);
  for (std::string& name : pictures) name = toml_text(name);
  std::string toml;
  if (pictures.size() > 2) {
    toml = toml_list("picture", pictures);
  } else if (!pictures.empty()) {
    toml = fmt::format("picture = {}\n", pictures[0]);
    if (pictures.size() == 2) toml += fmt::format("back_picture = {}\n", pictures[1]);
  }
  const std::size_t shown = pictures.empty() ? 0 : entry.faces.shown[0];
  if (shown > 0) toml += fmt::format("face = {}\n", shown + 1);
  // A label or a property has the factors of the face that is up, and not always of the front.
  const std::string factors =
      shown == 0 ? entry.counter->factors() : entry.counter->factors_in_its_name();
  return factors.empty() ? toml : fmt::format("factors = {}\n{}", toml_text(factors), toml);
}

std::string unit_toml(const Entry& entry, const std::string& side, bool is_on_a_table,
                      FacePainter& painter) {
  std::string toml = fmt::format("\n[[unit]]\nid = {}\n", toml_text(entry.id));
  if (!side.empty()) toml += fmt::format("side = {}\n", toml_text(side));
  toml += fmt::format("name = {}\n", toml_text(entry.counter->name()));
  if (const std::string type = entry.counter->type(); !type.empty())
    toml += fmt::format("type = \"{}\"\n", type);
  toml += entry.place.empty() ? "tray = true\n" : fmt::format("at = {}\n", entry.place);
  const int facing =
      (static_cast<int>(std::fmod(std::round(entry.counter->piece->facing), 360)) + 360) % 360;
  if (is_on_a_table && facing != 0) toml += fmt::format("facing = {}\n", facing);
  return toml + faces_toml(entry, painter);
}

void place_all(std::vector<Entry>& entries, Surface& surface, Findings& findings) {
  Counts crowded;
  Counts elsewhere;
  for (Entry& entry : entries) {
    const Counter& counter = *entry.counter;
    if (counter.at) entry.place = surface.place_of(*counter.at).value_or("");
    if (!counter.side) continue;
    if (entry.place.empty()) {
      ++elsewhere[counter.found_in.empty() ? "the palette" : counter.found_in];
    } else if (!surface.claim(counter.at.value(), *counter.side)) {
      entry.denied_place = std::exchange(entry.place, "");
      ++crowded[counter.name()];
    }
  }
  if (!elsewhere.empty()) {
    findings.guesses.push_back(
        fmt::format("Units that are not on the map start in their side's tray, to be brought on "
                    "anywhere: those "
                    "from {}.",
                    list_of(elsewhere)));
  }
  if (!crowded.empty()) {
    findings.guesses.push_back(fmt::format(
        "Enemies cannot start in one place, so these are in the tray: {}.", list_of(crowded)));
  }
}

std::size_t count_faces(const std::vector<Entry>& entries, bool only_chosen) {
  std::set<Recipe> recipes;
  for (const Entry& entry : entries) {
    if (only_chosen && !entry.counter->side) continue;
    for (const FaceSet& set :
         std::span(entry.faces.sets).first(only_chosen ? 1 : entry.faces.sets.size()))
      recipes.insert(set.faces.begin(), set.faces.end());
  }
  return recipes.size();
}

std::vector<CounterKind> kinds_among(const std::vector<Entry>& entries,
                                     const std::vector<std::string>& side_ids,
                                     FacePainter& painter) {
  using Key = std::tuple<std::string, std::string, std::string, bool, std::vector<FaceSet>>;
  std::map<Key, std::size_t> indexes;
  std::vector<CounterKind> kinds;
  for (const Entry& entry : entries) {
    const Counter& counter = *entry.counter;
    const std::string side = counter.side ? side_ids[*counter.side] : "";
    const auto [known, is_new] = indexes.try_emplace(
        {counter.name(), counter.group(), side, counter.is_doubtful, entry.faces.sets},
        kinds.size());
    if (is_new) {
      kinds.push_back(
          {counter.name(), counter.group(), {}, 0, side, counter.reason, counter.is_doubtful, {}});
      for (const FaceSet& set : entry.faces.sets)
        kinds.back().faces.push_back({set.layer, pictures_of(set, painter), {}});
    }
    CounterKind& kind = kinds[known->second];
    kind.units.push_back(entry.id);
    kind.on_map += entry.place.empty() && entry.denied_place.empty() ? 0U : 1U;
    for (std::size_t set = 0; set < kind.faces.size(); ++set)
      kind.faces[set].up.push_back(static_cast<std::uint32_t>(entry.faces.shown[set] + 1));
  }
  for (CounterKind& kind : kinds) {
    std::erase_if(kind.faces,
                  [](auto& faces) { return !faces.layer.empty() && faces.pictures.empty(); });
  }
  return kinds;
}

void report_backs(const std::vector<Entry>& entries, Findings& findings) {
  Counts backs;
  for (const Entry& entry : entries) {
    const std::string& layer = entry.faces.sets[0].layer;
    if (entry.counter->side && !layer.empty()) ++backs[layer];
  }
  findings.guesses.push_back(
      backs.empty() ? "No layer looks like a counter's back, so each unit has one face."
                    : fmt::format("The backs of {} come from the layer {}.",
                                  counted(total_of(backs), "unit"), list_of(backs)));
}

}  // namespace

std::vector<std::string> ids_for(const std::vector<std::string>& names,
                                 const std::string& fallback) {
  std::set<std::string> taken{"referee"};
  Counts last;
  std::vector<std::string> ids;
  for (const std::string& name : names) {
    const std::string stem = slug_of(name).empty() ? fallback : slug_of(name);
    std::string id = stem;
    while (!taken.insert(id).second) id = fmt::format("{}-{}", stem, ++last[stem] + 1);
    ids.push_back(std::move(id));
  }
  return ids;
}

WrittenUnits write_units(const std::vector<Counter>& counters,
                         const std::vector<std::string>& side_ids, Surface& surface, Images& images,
                         std::size_t picture_bytes, const ModuleSettings& settings,
                         Findings& findings) {
  FaceFinder finder(counters, images);
  std::vector<Entry> entries;
  std::vector<std::string> names;
  // The kept ones come first, so that they have the same ids whether or not the others are wanted.
  for (const bool is_kept : {true, false}) {
    for (const Counter& counter : counters) {
      if (counter.side.has_value() != is_kept || !(is_kept || settings.offers_corrections))
        continue;
      entries.push_back({&counter, "", finder.choices_for(counter), "", ""});
      names.push_back(counter.name());
    }
  }
  const std::vector<std::string> ids = ids_for(names, "unit");
  for (std::size_t index = 0; index < ids.size(); ++index) entries[index].id = ids[index];
  place_all(entries, surface, findings);

  WrittenUnits written;
  FacePainter painter(images, settings.picture_folder);
  painter.share(picture_bytes, count_faces(entries, true));
  const auto spare =
      std::ranges::find_if(entries, [](auto& entry) { return !entry.counter->side; });
  for (Entry& entry : std::span(entries.begin(), spare)) {
    const std::string& side = side_ids[entry.counter->side.value()];
    paint_chosen(entry, painter);
    written.toml += unit_toml(entry, side, surface.is_a_table(), painter);
    ++written.count;
    written.on_map += entry.place.empty() ? 0U : 1U;
    if (settings.offers_corrections && !entry.denied_place.empty())
      written.spare_toml +=
          fmt::format("\n[[unit]]\nid = {}\nat = {}\n", toml_text(entry.id), entry.denied_place);
    if (entry.place.empty()) written.sides_with_a_tray.insert(side);
  }
  if (written.count > 0) report_backs(entries, findings);
  if (painter.skipped() > 0) {
    findings.omissions.push_back(
        fmt::format("The pictures of {}, which were too large or too many.",
                    counted(painter.skipped(), "face")));
  }
  images.report(findings);
  if (settings.offers_corrections) {
    painter.share(bytes_for_corrections, count_faces(entries, false));
    for (Entry& entry : std::span(spare, entries.end())) {
      paint_chosen(entry, painter);
      written.spare_toml += unit_toml(entry, "", surface.is_a_table(), painter);
    }
    written.kinds = kinds_among(entries, side_ids, painter);
  }
  written.pictures = std::move(painter).take();
  return written;
}

}  // namespace vedette::vassal
