#include "tests/secrecy/twins/scene.hpp"

#include <fmt/format.h>

#include "rules/seat/unit_ids.hpp"
#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/wire.hpp"
#include "rules/umpire/state/own_view.hpp"

namespace vedette::test {
namespace {

std::string unmasked(const Scene& scene, const std::string& id) {
  const auto added = scene.added.find(id);
  return added != scene.added.end() ? added->second : id.substr(id.find(end_of_alias) + 1);
}

void unmask(const Scene& scene, Strings& ids) {
  for (std::string& id : ids) id = unmasked(scene, id);
  std::ranges::sort(ids);
}

/// A new unit goes by ID@SIDE here, whether or not an enemy has its id in this world.
void note_id(const Scenario& scenario, const std::string& id, SideIndex side, Scene& scene) {
  if (!scenario.public_rules.free_play) return;
  const auto printed = scenario.roster.by_id.find(id);
  if (printed == scenario.roster.by_id.end() || scenario.opening[printed->second].side != side) {
    const std::string own = scenario.has_couriers() ? id.substr(0, id.find('@')) : id;
    scene.added[id] = qualified_id(own, scenario.sides[side].id);
  } else {
    scene.added.erase(id);
  }
}

void note_placing(const Scenario& scenario, const v1::Unit& unit, Scene& scene) {
  const Counter placed = counter_in(scenario, unit);
  note_id(scenario, unit.id(), placed.side, scene);
  std::vector<Counter>& trail = scene.trails[unmasked(scene, unit.id())];
  if (trail.empty() || !trail.back().on_board || trail.back().figure.base != placed.figure.base)
    scene.movers.insert(unmasked(scene, unit.id()));
  if (trail.empty() || trail.back() != placed) trail.push_back(placed);
}

void note_edit(const v1::Edit& edit, Scene& scene) {
  Scene::Edit& noted = scene.edits.emplace_back();
  noted.regroups = edit.kind() == "split" || edit.kind() == "merge";
  for (const v1::Unit& unit : edit.before()) noted.units.push_back(unmasked(scene, unit.id()));
}

void note_card(const std::string& id, const UnitCard& card, Scene& scene) {
  if (card.face > 0) scene.flipped.insert(id);
  const Face face = card.faces.empty() ? Face() : card.faces[card.face];
  scene.printing[id] = fmt::format("{} {} {} {}", card.name, face.factors, face.picture,
                                   fmt::join(card.shown_markers, " "));
}

template <class Item>
void add_if_new(std::vector<Item>& items, const Item& item) {
  if (items.empty() || items.back() != item) items.push_back(item);
}

void note_memory(const v1::Memory& memory, Scene& scene) {
  Relations& found = scene.finds[{memory.side(), unmasked(scene, memory.unit())}];
  if (memory.spotted()) found.add(Relation::spotted);
  if (memory.known()) found.add(Relation::known);
  if (memory.examined()) found.add(Relation::examined);
  if (memory.tracked()) found.add(Relation::tracked);
  if (memory.has_displacement()) found.add(Relation::misjudged);
}

void note_plume(const v1::Plume& plume, Scene& scene) {
  scene.plumes.emplace(unmasked(scene, plume.maker()), cloud_in(plume.cloud()));
}

void note_notes(const v1::NotesChanged& notes, Scene& scene) {
  for (const v1::MemoryChange& change : notes.memories()) note_memory(change.memory(), scene);
  for (const v1::Plume& plume : notes.new_plumes()) note_plume(plume, scene);
}

void note_desk(const v1::Desk& desk, Scene& scene) {
  for (const v1::Memory& memory : desk.memories()) note_memory(memory, scene);
  for (const v1::Plume& plume : desk.plumes()) note_plume(plume, scene);
  for (const v1::RuleOnSight& ruling : desk.rulings()) {
    scene.rulings.emplace_back(ruling).set_unit(unmasked(scene, ruling.unit()));
  }
}

void note_clouds(const v1::Clouds& clouds, Scene& scene) {
  std::set<Cloud> lasting;
  for (const v1::Cloud& each : clouds.clouds()) {
    if (!scene.lasting_clouds || scene.lasting_clouds->contains(cloud_in(each)))
      lasting.insert(cloud_in(each));
  }
  scene.lasting_clouds = std::move(lasting);
}

void note_sealed(const Scenario& scenario, const v1::Order& order, Scene& scene) {
  const auto stack = spot_at(scenario.board(), order.declare_attack().stack());
  if (stack) scene.sealed_attacks[order.id()] = *stack;
}

/// `when` has a mark for each phase that the entry has begun.
void note_post(const v1::Update& update, std::string& when, Scene& scene) {
  std::uint32_t gone = 0;
  for (const v1::Event& event : update.events()) {
    if (const v1::Courier& courier = event.courier_changed(); event.has_courier_changed()) {
      scene.saddlebags[courier.id()] = courier.enclosure().SerializeAsString();
    } else if (event.has_courier_gone()) {
      gone = event.courier_gone().id();
    } else if (const v1::Letter& letter = event.letter_filed(); event.has_letter_filed()) {
      scene.post[letter.read_by()] += letter.SerializeAsString() + scene.saddlebags.at(gone);
    } else if (const v1::Staff& staff = event.staff_changed(); event.has_staff_changed()) {
      scene.company[staff.seat()] += fmt::format("{};", fmt::join(staff.together(), " "));
    } else if (event.has_phase_began()) {
      when += "+";
    } else if (const v1::Waiting& wait = event.waiting_changed(); event.has_waiting_changed()) {
      scene.waits[wait.seat()] += fmt::format("{}{};", when, wait.until());
    } else if (event.notice().announced().what() == v1::ANNOUNCEMENT_HANDED_OVER) {
      scene.retiring.push_back(event.notice().announced().seat());
    }
  }
}

void note_standing_business(const Knowledge& facts, Scene& scene) {
  for (const v1::Courier& courier : facts.post().couriers())
    scene.saddlebags[courier.id()] = courier.enclosure().SerializeAsString();
  for (const v1::Waiting& wait : facts.waiting())
    scene.waits[wait.seat()] += fmt::format("{};", wait.until());
  scene.marches.clear();
  for (const KnownUnit& unit : facts.units()) {
    if (unit.has_march())
      scene.marches[unmasked(scene, unit.id())] = unit.march().SerializeAsString();
  }
}

void note_event(const Scenario& scenario, const v1::Event& event, Scene& scene) {
  if (event.has_unit_moved()) {
    std::vector<Counter>& trail = scene.trails.at(unmasked(scene, event.unit_moved().id()));
    Counter stepping = trail.back();
    stepping.at = spot_at(scenario.board(), event.unit_moved().to()).value();
    stepping.markers.add(Marker::moving);
    trail.push_back(stepping);
    scene.movers.insert(unmasked(scene, event.unit_moved().id()));
  } else if (event.has_unit_placed()) {
    note_placing(scenario, event.unit_placed(), scene);
  } else if (event.has_edited() || event.has_edit_undone()) {
    note_edit(event.has_edited() ? event.edited() : event.edit_undone(), scene);
  } else if (event.has_engagement_settled()) {
    v1::Engagement& engagement = scene.engagements.emplace_back(event.engagement_settled());
    unmask(scene, *engagement.mutable_attackers());
    for (v1::Defence& defence : *engagement.mutable_defences())
      unmask(scene, *defence.mutable_units());
  } else if (event.has_move_halted() && event.move_halted().cause() == v1::HALT_CAUSE_UNSPECIFIED) {
    unmask(scene, *scene.collisions.emplace_back(event.move_halted()).mutable_units());
  } else if (event.has_order_sealed()) {
    note_sealed(scenario, event.order_sealed().order(), scene);
  } else if (scene.sealed_attacks.contains(event.order_unsealed().order_id())) {
    scene.declared_from.insert(scene.sealed_attacks.at(event.order_unsealed().order_id()));
  } else if (event.has_turn_changed()) {
    add_if_new(scene.conditions, conditions_in(event.turn_changed().conditions()));
  } else if (event.has_desk_changed()) {
    note_desk(event.desk_changed(), scene);
  } else if (event.has_notes_changed()) {
    note_notes(event.notes_changed(), scene);
  } else if (event.has_clouds_changed()) {
    note_clouds(event.clouds_changed(), scene);
  }
}

}  // namespace

void Scene::note(const Game& game) {
  const Truth& truth = game.truth();
  const Knowledge& facts = game.knowledge(referee_seat(game.scenario()));
  std::set<std::string> gone;
  for (const auto& [id, trail] : trails) {
    if (trail.back().is_in_the_game()) gone.insert(gone.end(), id);
  }
  for (UnitIndex unit = 0; unit < truth.unit_count(); ++unit) {
    if (!truth.counter(unit).is_in_the_game()) continue;
    note_id(game.scenario(), truth.card(unit).id, truth.counter(unit).side, *this);
    const std::string id = unmasked(*this, truth.card(unit).id);
    add_if_new(trails[id], truth.counter(unit));
    viewers[id].insert(truth.viewer_of(unit));
    gone.erase(id);
    if (game.scenario().public_rules.free_play) note_card(id, truth.card(unit), *this);
  }
  for (const std::string& id : gone) {
    Counter& last = trails[id].emplace_back();
    last.on_board = false;
    last.side = trails[id].front().side;
  }
  note_standing_business(facts, *this);
  for (const Seat& seat : game.scenario().public_rules.seats) {
    if (!company.contains(seat.name) && game.scenario().has_couriers())
      company[seat.name] =
          fmt::format("{};", fmt::join(facts.post().staff_of(seat.name).together(), " "));
  }
  largest_base = facts.largest_base();
  for (const v1::Hazard& hazard : facts.hazards()) hazards[hazard.SerializeAsString()] = hazard;
  add_if_new(conditions, truth.conditions());
  note_desk(facts.desk(), *this);
  note_clouds(facts.clouds(), *this);
  for (const v1::SealedOrder& each : facts.sealed().all())
    note_sealed(game.scenario(), each.order(), *this);
  losses.clear();
  for (const Side& side : game.scenario().sides) losses.push_back(facts.losses_of(side.id));
  deploying = deploying && truth.moment().turn == 0;
  game_over = game.is_over();
}

void Scene::note(const Scenario& scenario, const record::Entry& entry) {
  rejected = rejected || entry.has_rejection();
  std::string when;
  for (const record::Told& told : entry.told()) {
    if (told.seat() != referee_seat(scenario)) continue;
    for (const v1::Event& event : told.update().events()) note_event(scenario, event, *this);
    note_post(told.update(), when, *this);
  }
}

void Scene::estrange_colleagues_of(const Scenario& scenario, SeatIndex seat) {
  if (!scenario.has_couriers()) return;
  const SideIndex side = scenario.side_of(seat);
  std::vector<Counter> own;
  for (const auto& [id, trail] : trails) {
    if (trail[0].side != side || !viewers.contains(id) || viewers[id].contains(no_viewer)) continue;
    if (viewers[id].contains(seat)) {
      std::ranges::copy_if(trail, std::back_inserter(own), &Counter::on_board);
    } else {
      colleagues.insert(id);
    }
  }
  const auto is_with_the_viewer = [&](const Counter& counter) {
    return counter.on_board && std::ranges::any_of(own, [&](const Counter& each) {
             return scenario.board().gap(each.stand(), counter.stand()) == 0;
           });
  };
  for (const std::string& id : colleagues) {
    // Its markers may count for the viewer's stack.
    if (std::ranges::any_of(trails[id], is_with_the_viewer)) continue;
    // It may have the viewer's own units for company.
    finds[{scenario.sides[side].id, id}] = {Relation::in_company};
    for (Counter& each : trails[id]) each.side = other_than(side);
  }
}

}  // namespace vedette::test
