#include "rules/formats/scenario/forces_reader.hpp"

#include <map>

#include <fmt/core.h>

#include "rules/board/table/disc_index.hpp"
#include "rules/formats/common_keys.hpp"
#include "rules/formats/length_parser.hpp"
#include "rules/formats/map/map_reader.hpp"
#include "rules/formats/roster/roster_file.hpp"
#include "rules/formats/scenario/couriers_reader.hpp"
#include "rules/formats/scenario/expectation_reader.hpp"
#include "rules/formats/scenario/faces_reader.hpp"
#include "rules/formats/scenario/placement.hpp"
#include "rules/scenario/unit_limit.hpp"
#include "rules/text/plain_text.hpp"
#include "rules/text/quoting.hpp"

namespace vedette {
namespace {

constexpr std::size_t most_rosters = 64;

PlaceForm place_form_on(const Board& board) {
  if (board.is_table()) return PlaceForm::point;
  return board.grid().numbering ? PlaceForm::printed_label : PlaceForm::code;
}

class ForcesReader {
 public:
  ForcesReader(Scenario& scenario, PictureFiles& pictures)
      : scenario_(scenario),
        pictures_(pictures),
        rules_(scenario.rules),
        lengths_(scenario),
        placement_(scenario) {}

  void read(const TomlValue& root, Attachments& files) {
    read_units(root["unit"]);
    for (const TomlValue& item : at_most(most_rosters, root["roster"])) read_roster(item, files);
    finish_stacks();
    placement_.check_room();
    check_crowding(root);
    check_formations(root["commander"]);
    const UnitsRead units{[&](const TomlValue& id) { return unit_named(id); },
                          [&](UnitIndex unit) { return has_a_fixed_place(unit); }};
    for (const TomlValue& item : root["expect"].list()) read_expectation(item, units, scenario_);
  }

 private:
  struct StackSoFar {
    UnitIndex first;
    MarkerSet markers;
    bool has_fighters = false;
    std::optional<std::pair<UnitIndex, TomlValue>> top;
  };

  void read_units(const TomlValue& list) {
    const std::size_t limit = scenario_.public_rules.most_units;
    const std::vector<TomlValue> items = list.list();
    const std::size_t earlier = std::exchange(units_listed_, units_listed_ + items.size());
    for (std::size_t index = 0; index < items.size() && earlier + index <= limit; ++index) {
      if (earlier + index < limit) {
        read_unit(items[index]);
      } else {
        const char* why = limit < most_counters ? " with this map and range of sight" : "";
        items[index].fault(fmt::format("a scenario{} has at most {} units, and this one has {}",
                                       why, limit, units_listed_));
      }
    }
  }

  void check_crowding(const TomlValue& root) const {
    if (root.is_stored() || !is_too_crowded(scenario_)) return;
    root["map"].fault(fmt::format(
        "too many units start within sight range of each other, as if over {} were all in one "
        "view; spread them out, or shorten the longest range",
        most_units_in_one_view_of(scenario_.board())));
  }

  void read_roster(const TomlValue& item, Attachments& files) {
    const TomlValue table =
        item.is_text() ? item : item.table({"file", "side", "ignore", "sheet", "columns"});
    const TomlValue path = item.is_text() ? item : table["file"].required(R"("units.csv")");
    RosterSettings settings;
    settings.places = place_form_on(scenario_.board());
    const auto side = table["side"] ? read_side_id(table["side"], scenario_) : std::nullopt;
    if (side) settings.side = scenario_.sides[*side].id;
    for (const TomlValue& heading : table["ignore"].list()) {
      settings.ignored.push_back(heading.text().value_or(""));
    }
    settings.sheet =
        table["sheet"].is_number() ? table["sheet"].as_shown() : table["sheet"].text().value_or("");
    const std::vector<std::string> keys = roster_column_keys();
    for (const auto& [heading, key] : table["columns"].entries()) {
      const auto known = key.is_text() ? roster_column_called(key.as_shown(), {}) : std::nullopt;
      if (!known) key.fault_unknown(key.as_shown(), keys, "roster column");
      settings.matches[folded(heading.key())] = known ? known->key : "notes";
    }
    const auto file = files.open_text(path, "roster");
    roster_bytes_ += file ? file->text.size() : 0;
    if (file && roster_bytes_ > largest_file_bytes) {
      path.fault(
          fmt::format("the rosters are over the limit of {} MiB", largest_file_bytes >> 20U));
    } else if (file && (side || !table["side"]) && units_listed_ <= most_counters) {
      auto [units, faults] = translate_roster(*file, settings);
      has_unread_units_ = has_unread_units_ || !faults.empty();
      path.relay(std::move(faults));
      read_units(path.attach(std::move(units))["unit"]);
      return;
    }
    has_unread_units_ = true;
  }

  /// The zone's id as declared, if exactly one zone matches ignoring case. Otherwise as written.
  std::string zone_named(const TomlValue& value) const {
    const std::string id = value.identifier().value_or("");
    const std::vector<Zone>& zones = scenario_.public_rules.zones;
    const auto is_meant = [&](const Zone& zone) { return folded(zone.id) == folded(id); };
    const bool is_clear = !id.empty() && std::ranges::count_if(zones, is_meant) == 1;
    return is_clear ? std::ranges::find_if(zones, is_meant)->id : id;
  }

  std::optional<UnitIndex> unit_named(const TomlValue& value) const {
    const auto id = value.identifier();
    if (!id) return std::nullopt;
    const auto found = scenario_.roster.by_id.find(*id);
    if (found != scenario_.roster.by_id.end()) return found->second;
    // A unit with a fault of its own is not reported a second time.
    if (!has_unread_units_ && std::ranges::find(unit_ids_, *id) == unit_ids_.end())
      value.fault_unknown(*id, unit_ids_, "unit");
    return std::nullopt;
  }

  UnitCard read_card(const TomlValue& table, TraitSet traits) const {
    const UnitDefaults& usual = rules_.unit;
    UnitCard card;
    card.id = table["id"].required(R"("a1")").identifier().value_or("");
    card.name = table["name"].text().value_or("");
    card.type = table["type"].keyword().value_or(rules_.type_for(traits));
    card.formation = table["formation"].text().value_or("");
    read_faces(table, pictures_, card);
    const Face face = card.faces.empty() ? Face() : card.faces[card.face];
    card.movement =
        lengths_.movement(table["movement"]).value_or(face.movement.value_or(usual.movement));
    card.fire_range =
        lengths_.range(table["fire_range"]).value_or(usual.fire_range.range_for(traits));
    card.barrage_range =
        lengths_.range(table["barrage_range"]).value_or(usual.barrage_range.range_for(traits));
    card.zone = zone_named(table["zone"]);
    for (const Side& side : scenario_.sides) {
      if (scenario_.public_rules.free_play && card.id.ends_with("@" + side.id))
        table["id"].fault(fmt::format("in free play an id cannot end in {}", quote("@" + side.id)));
    }
    return card;
  }

  /// Nothing if the unit does not start in the tray.
  std::optional<Spot> read_tray(const TomlValue& table, Counter& counter) const {
    if (table["tray"].boolean() != true) return std::nullopt;
    if (!scenario_.public_rules.free_play)
      table["tray"].fault("a tray is for free play; add free_play = true, or use \"arrives\"");
    for (const char* key : {"at", "zone", "arrives", "patrol"}) {
      if (table[key])
        table[key].fault("a unit in the tray is brought on by hand; remove this line");
    }
    counter.on_board = false;
    counter.arrives = turn_that_never_comes;
    return scenario_.board().middle();
  }

  Counter read_counter(const TomlValue& table) const {
    Counter counter;
    counter.traits = rules_.with_type(table["traits"].tags(rules_.traits, "unit trait"),
                                      table["type"].is_text() ? table["type"].as_shown() : "");
    counter.markers = table["markers"].tags(rules_.book.markers, "marker");
    counter.top_rank = table["top"].boolean().value_or(false) ? 1 : 0;
    counter.dummy = table["dummy"].boolean().value_or(false);
    counter.strength =
        read_strength(table["strength"]).value_or(counter.dummy ? 0 : rules_.unit.strength);
    if (counter.dummy && counter.strength > 0) {
      table["strength"].fault("a dummy has no strength; remove this line");
    }
    counter.arrives = read_count(table["arrives"], 2, most_turns).value_or(0);
    counter.on_board = counter.arrives == 0;
    counter.figure = rules_.unit.figure;
    lengths_.read_figure(table, counter.figure, rules_.book.faces_travel);
    return counter;
  }

  /// A patrol with no waypoints stays at its post.
  std::vector<Spot> read_patrol(const TomlValue& list, Spot post) const {
    std::vector<Spot> round;
    for (const TomlValue& item : list.list()) {
      if (const auto spot = read_spot(item, scenario_.board(), "a patrol's goal"))
        round.push_back(*spot);
    }
    if (list && round.empty()) round.push_back(post);
    return round;
  }

  void read_unit(const TomlValue& item) {
    const TomlValue table = item.table(
        {"id",           "side",      "at",         "name",          "type",         "formation",
         "strength",     "movement",  "traits",     "markers",       "top",          "dummy",
         "zone",         "arrives",   "fire_range", "barrage_range", "base",         "height",
         "facing",       "awareness", "patrol",     "factors",       "back_factors", "picture",
         "back_picture", "face",      "tray"});
    Counter counter = read_counter(table);
    UnitCard card = read_card(table, counter.traits);
    const auto side = read_side_id(table["side"], scenario_);
    if (!card.faces.empty())
      counter.strength = card.faces[card.face].strength.value_or(counter.strength);
    const std::optional<Spot> in_tray = read_tray(table, counter);
    const auto at = in_tray ? in_tray : placement_.read(table, card, counter, side);
    if (card.id.empty()) return;
    unit_ids_.push_back(card.id);
    if (scenario_.roster.by_id.contains(card.id) || faulty_ids_.contains(card.id)) {
      table["id"].fault(
          fmt::format("there is already a unit {}; give each its own id", quote(card.id)));
    }
    if (!side || !at) {
      faulty_ids_.insert(card.id);
      return;
    }

    const auto unit = static_cast<UnitIndex>(scenario_.opening.size());
    counter.side = *side;
    counter.at = *at;
    counter.movement_left = card.movement;
    card.patrol = read_patrol(table["patrol"], *at);
    if (table["patrol"] && table["patrol"].list().empty() && !table["at"]) {
      table["patrol"].fault(R"(a patrol that stays at its post needs an "at")");
    }
    if (!card.patrol.empty() && card.movement == Movement{}) {
      table["patrol"].fault(
          "a patrol with no movement would never report; give it some, even with patrol = []");
    }
    scenario_.roster.put(unit, std::move(card));
    scenario_.opening.push_back(counter);
    if (!table["at"] && !in_tray) scenario_.unplaced.push_back(unit);
    if (has_a_fixed_place(unit)) add_to_stack(unit, table);
  }

  bool has_a_fixed_place(UnitIndex unit) const {
    return scenario_.opening[unit].on_board &&
           !std::ranges::binary_search(scenario_.unplaced, unit);
  }

  void add_to_stack(UnitIndex unit, const TomlValue& table) {
    const Counter& counter = scenario_.opening[unit];
    StackSoFar& stack =
        stacks_.try_emplace(counter.at, StackSoFar{unit, {}, false, {}}).first->second;
    if (scenario_.board().is_table()) {
      check_clear_of_enemies(unit, table["at"]);
    } else if (scenario_.opening[stack.first].side != counter.side) {
      table["at"].fault(fmt::format("unit {} shares {} with its enemy {}; move one of them",
                                    name_of(unit), scenario_.board().label(counter.at),
                                    name_of(stack.first)));
    }
    stack.markers = stack.markers | (counter.markers & stack_markers);
    stack.has_fighters = stack.has_fighters || !counter.traits.any_of(rules_.never_on_top);
    if (counter.top_rank == 0) return;
    if (stack.top) {
      table["top"].fault(fmt::format("unit {} is already on top of this stack; choose one",
                                     name_of(stack.top->first)));
    }
    stack.top.emplace(unit, table["top"]);
  }

  void check_clear_of_enemies(UnitIndex unit, const TomlValue& at) {
    const Counter& counter = scenario_.opening[unit];
    const std::vector<UnitIndex> near = bases_.near(counter.stand().disc());
    bases_.add(counter.stand().disc(), unit);
    for (const UnitIndex other : near) {
      const Counter& earlier = scenario_.opening[other];
      if (earlier.side == counter.side ||
          !scenario_.board().overlap(counter.stand(), earlier.stand()))
        continue;
      at.fault(fmt::format("the base of unit {} overlaps that of its enemy {}; move one of them",
                           name_of(unit), name_of(other)));
      return;
    }
  }

  void finish_stacks() {
    for (UnitIndex unit = 0; unit < scenario_.opening.size(); ++unit) {
      Counter& counter = scenario_.opening[unit];
      if (has_a_fixed_place(unit)) {
        counter.markers = counter.markers | stacks_.at(counter.at).markers;
      }
      const bool done = counter.markers.any_of(attack_markers | MarkerSet{Marker::moved});
      if (done) counter.movement_left = {};
    }
    for (const auto& [hex, stack] : stacks_) {
      if (!stack.top || !stack.has_fighters) continue;
      const auto& [unit, value] = *stack.top;
      if (!scenario_.opening[unit].traits.any_of(rules_.never_on_top)) continue;
      value.fault_in_a_new_game(fmt::format(
          "unit {} can be on top only in a stack of its own kind; choose another", name_of(unit)));
    }
  }

  void check_formations(const TomlValue& commanders) const {
    std::map<std::string, std::vector<std::string>> formations;
    for (UnitIndex unit = 0; unit < scenario_.opening.size(); ++unit) {
      auto& known = formations[scenario_.sides[scenario_.opening[unit].side].id];
      const std::string& formation = scenario_.roster.cards[unit].formation;
      if (commanders && std::ranges::find(known, formation) == known.end()) {
        known.push_back(formation);
      }
    }
    // A formation whose units have faults of their own is not reported as well.
    if (has_unread_units_ || unit_ids_.size() != scenario_.opening.size()) return;
    check_headquarters(commanders, scenario_);
    for (const Seat& seat : scenario_.public_rules.seats) {
      const std::vector<std::string>& known = formations[seat.side];
      for (const TomlValue& item : formations_listed_by(seat, commanders)) {
        const std::string name = item.as_shown();
        if (std::ranges::find(known, name) == known.end()) {
          item.fault_unknown(name, known, "unit of that side in the formation");
        }
      }
    }
  }

  static std::vector<TomlValue> formations_listed_by(const Seat& seat,
                                                     const TomlValue& commanders) {
    for (const TomlValue& item : commanders.list()) {
      if (item["id"] && item["id"].as_shown() == seat.name) return item["formations"].list();
    }
    return {};
  }

  std::string name_of(UnitIndex unit) const { return quote(scenario_.roster.cards[unit].id); }

  Scenario& scenario_;
  PictureFiles& pictures_;
  const RuleSet& rules_;
  LengthParser lengths_;
  Placement placement_;
  std::vector<std::string> unit_ids_;
  std::set<std::string> faulty_ids_;
  std::size_t units_listed_ = 0;
  std::size_t roster_bytes_ = 0;
  bool has_unread_units_ = false;
  std::map<Spot, StackSoFar> stacks_;
  /// On a table: the models that have a fixed place.
  DiscIndex bases_;
};

}  // namespace

void read_forces(const TomlValue& root, Attachments& files, PictureFiles& pictures,
                 Scenario& scenario) {
  ForcesReader(scenario, pictures).read(root, files);
}

}  // namespace vedette
