#include "tests/support/worlds/random_free_play.hpp"

#include <fmt/format.h>

#include "rules/formats/attachments.hpp"
#include "rules/seat/wire/place.hpp"
#include "tests/support/worlds/orders.hpp"
#include "tests/support/worlds/random_boards.hpp"
#include "tests/support/worlds/random_rules.hpp"

namespace vedette::test {
namespace {

Sketch random_plain_campaign(Random& random) {
  const HexGrid grid{12, 10};
  Sketch sketch;
  sketch.rules("plain").size(grid).setting("turns = 4");
  sketch.setting(fmt::format("sight = {{ range = {}, hidden_within = {}, examine_within = {} }}",
                             2 + random.below(2), random.below(2), random.below(3)));
  choose_options_of_play(random, sketch);
  for (std::size_t cell = 0; cell < grid.cell_count(); ++cell)
    sketch.terrain(random.pick(words_in("clear clear woods town")), grid.label(grid.hex_of(cell)));
  sketch.tables("[[objective]]\nat = '0505'\n[[objective]]\nat = '0807'");
  const Arms arms{"hq recon armor artillery", "dug-in"};
  add_army(random, grid, arms, "blue", 1, 4, sketch);
  add_army(random, grid, arms, "red", 8, 12, sketch);
  return sketch;
}

void add_hazards(Random& random, const Board& board, const std::string& side, Sketch& sketch) {
  Spot spot = board.middle();
  for (int count = 0; count < 8; ++count) {
    const Spot next = random_spot_beside(random, board, random_spot_beside(random, board, spot));
    if (board.contains(next)) spot = next;
    const std::string word = word_for(board, spot);
    sketch.tables(fmt::format("[[hazard]]\nside = '{}'\nname = 'Mines {}'\nalarm = {}\nat = {}",
                              side, count, random.one_in(4),
                              board.is_table() ? "[" + word + "]" : "'" + word + "'"));
  }
  sketch.tables(fmt::format("[[hazard]]\nside = '{}'\nname = 'Wire'\nstock = 4", side));
}

/// Each face has a picture of its own.
void add_faces(Sketch& sketch) {
  std::string files;
  std::uint32_t units = 0;
  sketch.add_to_each_unit([&] {
    ++units;
    for (const std::uint32_t face : {1U, 2U})
      files += packed_table(fmt::format("{}-{}.png", units, face), png_of(units, face));
    return fmt::format("factors = ['{0}/2', '{0}/1']\npicture = ['{0}-1.png', '{0}-2.png']", units);
  });
  sketch.tables(files);
}

class HandOrders {
 public:
  HandOrders(Random& random, const Game& game, SeatIndex seat, const v1::Unit& unit)
      : random_(random),
        game_(game),
        board_(game.scenario().board()),
        facts_(game.knowledge(referee_seat(game.scenario()))),
        own_(game.knowledge(seat)),
        unit_(unit) {}

  v1::Order any() {
    const bool is_free = game_.scenario().public_rules.free_play;
    switch (random_.below(is_free ? 9 : 2)) {
      case 0: return hazard_order();
      case 1: return talk();
      case 2: return in_the_open();
      case 3:
      case 4: return edit();
      case 5: return order_of("undo {}");
      case 6: return coming_on();
      default: return going_or_regrouping();
    }
  }

 private:
  v1::Unit anyones() {
    return facts_.units().empty() ? unit_ : random_.pick(facts_.units()).message();
  }
  std::string id() { return random_.one_in(8) ? anyones().id() : unit_.id(); }

  v1::Place beside(const v1::Unit& unit) {
    const Spot spot = spot_at(board_, unit.at()).value();
    const Spot next = random_spot_beside(random_, board_, spot);
    return place_of(board_, board_.contains(next) ? next : spot);
  }

  /// Where some unit really is, or beside one of the side's own.
  v1::Place place() {
    if (random_.one_in(3)) return anyones().at();
    return beside(own_.units().empty() ? unit_ : random_.pick(own_.units()).message());
  }

  /// Often one that an enemy has, or will make up too.
  std::string new_id() {
    return random_.one_in(2) ? anyones().id() : fmt::format("new{}", random_.below(30));
  }

  v1::Order hazard_order() {
    v1::Order order;
    const std::vector<v1::Hazard>& hazards = random_.one_in(4) ? facts_.hazards() : own_.hazards();
    if (random_.one_in(2) && !hazards.empty()) {
      *order.mutable_remove_hazard()->mutable_hazard() = random_.pick(hazards);
      return order;
    }
    order.mutable_place_hazard()->mutable_hazard()->set_name("Wire");
    *order.mutable_place_hazard()->mutable_hazard()->mutable_at() = place();
    return order;
  }

  v1::Order talk() {
    v1::Order order;
    if (random_.one_in(3)) return order_of("roll { count: 2 secret: true }");
    if (random_.one_in(2)) {
      *order.mutable_point_at()->mutable_at() = place();
    } else if (random_.one_in(40)) {
      order.mutable_concede();
    } else if (own_.turn().has_offer() && !random_.one_in(20)) {
      order.mutable_end_game()->set_decline(true);
    } else {
      order.mutable_end_game()->add_winners("blue");
    }
    return order;
  }

  v1::Order in_the_open() {
    v1::Order order;
    if (random_.one_in(4)) {
      order.mutable_step_turn()->set_back(random_.one_in(2));
      order.mutable_step_turn()->set_whole_turn(!order.step_turn().back() && random_.one_in(6));
    } else if (random_.one_in(6)) {
      const ConditionKind kind = random_.pick(game_.scenario().public_rules.conditions);
      v1::Setting& setting = *order.mutable_set_conditions()->add_conditions();
      setting.set_name(kind.name);
      setting.set_value(random_.pick(kind.values));
    } else if (random_.one_in(2)) {
      order.mutable_show()->add_units(id());
      order.mutable_show()->set_conceal(random_.one_in(4));
    } else {
      *order.mutable_declare_fire()->mutable_target() =
          random_.one_in(3) ? place() : anyones().at();
      if (random_.one_in(2)) order.mutable_declare_fire()->add_units(id());
    }
    return order;
  }

  v1::Order edit() {
    v1::Order order;
    v1::EditUnit& edit = *order.mutable_edit_unit();
    edit.set_id(id());
    switch (random_.below(7)) {
      case 0: edit.set_name(fmt::format("Battle group {}", random_.below(9))); break;
      case 1: edit.mutable_shown_markers()->add_names("Shaken"); break;
      case 2: edit.mutable_markers()->add_names("Out of supply"); break;
      case 3: edit.mutable_markers()->add_names(random_.one_in(2) ? "Fired" : "dug in"); break;
      case 4: *edit.mutable_at() = place(); break;
      case 5:
        board_.is_table() ? edit.set_base(std::min(unit_.base() * 1.5, 3.0))
                          : edit.set_factors("3-4");
        break;
      default: edit.set_face(unit_.face() == 0 ? 1 : 0);
    }
    return order;
  }

  v1::Order coming_on() {
    v1::Order order;
    const auto waiting = std::ranges::find_if(own_.units(), &KnownUnit::in_tray);
    if (waiting != own_.units().end() && random_.one_in(2)) {
      order.mutable_bring_on()->add_units(waiting->id());
      *order.mutable_bring_on()->mutable_at() = place();
      return order;
    }
    v1::Unit& added = *order.mutable_add_unit()->mutable_unit();
    added.set_id(new_id());
    *added.mutable_at() = place();
    added.set_in_tray(random_.one_in(4));
    if (random_.one_in(4)) *added.mutable_faces() = anyones().faces();
    return order;
  }

  v1::Order going_or_regrouping() {
    v1::Order order;
    const KnownUnits::List stack = own_.units_at(unit_.at());
    if (random_.one_in(2) && stack.size() > 1) {
      order.mutable_merge()->add_units(stack[0]->id());
      order.mutable_merge()->add_units(stack[1]->id());
    } else if (random_.one_in(2)) {
      order.mutable_split()->set_unit(id());
      order.mutable_split()->set_new_id(new_id());
      order.mutable_split()->set_strength(unit_.strength() / 2);
    } else if (random_.one_in(3)) {
      order.mutable_destroy()->add_units(id());
    } else {
      order.mutable_remove()->add_units(id());
      order.mutable_remove()->set_to_tray(!random_.one_in(3));
    }
    return order;
  }

  Random& random_;
  const Game& game_;
  const Board& board_;
  const Knowledge& facts_;
  const Knowledge& own_;
  const v1::Unit& unit_;
};

}  // namespace

Sketch random_free_campaign(Random& random) {
  constexpr std::array campaigns{random_campaign,       random_campaign,
                                 random_plain_campaign, random_plain_campaign,
                                 random_table_campaign, random_house_campaign};
  Sketch sketch = random.pick(campaigns)(random);
  const auto scenario = sketch.read();
  if (!random.one_in(5)) {
    sketch.setting("free_play = true");
    for (const std::string side : {"blue", "red"})
      sketch.unit(side, side + "-spare", "", "tray = true");
  }
  if (random.one_in(2)) {
    sketch.setting("options.zones_of_control = true");
  } else if (random.one_in(2)) {
    sketch.setting(fmt::format("options.zones_of_control = {{ not_from = '{}', not_into = '{}' }}",
                               random.pick(scenario->rules.traits.names),
                               random.pick(scenario->rules.movement_costs.terrain.names)));
  }
  for (const char* side : {"blue", "red"}) add_hazards(random, scenario->board(), side, sketch);
  add_faces(sketch);
  return sketch;
}

bool has_orders_by_hand(const Scenario& scenario) {
  return scenario.public_rules.free_play || !scenario.hazards.empty();
}

v1::Order random_order_by_hand(Random& random, const Game& game, SeatIndex seat,
                               const v1::Unit& unit) {
  return HandOrders(random, game, seat, unit).any();
}

}  // namespace vedette::test
