#include "tests/secrecy/twins/twin.hpp"

#include <fmt/core.h>
#include <google/protobuf/reflection.h>

#include "rules/seat/wire/wire.hpp"

namespace vedette::test {

std::shared_ptr<const Scenario> pinned(const Scenario& scenario, const std::string& secret) {
  auto copy = std::make_shared<Scenario>(scenario);
  copy->seed.reset();
  copy->opening = Truth(copy, secret).sight().counters();
  copy->unplaced.clear();
  const auto count = static_cast<UnitIndex>(copy->opening.size());
  for (UnitIndex unit = 0; unit < count; ++unit) {
    copy->opening[unit].top_rank = copy->opening[unit].top_rank * count + count - unit;
  }
  return copy;
}

std::optional<Step> Twin::translate(Step step) const {
  using google::protobuf::FieldDescriptor;
  const FieldDescriptor* kind = v1::Order::descriptor()->FindFieldByNumber(step.order.kind_case());
  if (kind == nullptr) return step;
  google::protobuf::Message& body = *v1::Order::GetReflection()->MutableMessage(&step.order, kind);
  const auto& reflection = *body.GetReflection();
  const auto name_here = [&](const std::string& id) {
    if (secrets.contains(id) && secrets.at(id) == Secret::whole) return std::string();
    return aliases.contains(id) ? aliases.at(id) : id;
  };
  for (const char* name : {"unit", "id"}) {
    const FieldDescriptor* field = kind->message_type()->FindFieldByName(name);
    if (field == nullptr || field->type() != FieldDescriptor::TYPE_STRING) continue;
    const std::string id = name_here(reflection.GetString(body, field));
    if (id.empty()) return std::nullopt;
    reflection.SetString(&body, field, id);
  }
  if (const FieldDescriptor* field = kind->message_type()->FindFieldByName("units")) {
    std::vector<std::string> ids;
    for (const std::string& id : reflection.GetRepeatedFieldRef<std::string>(body, field)) {
      if (!name_here(id).empty()) ids.push_back(name_here(id));
    }
    if (ids.empty() && !step.order.has_declare_fire()) return std::nullopt;
    reflection.GetMutableRepeatedFieldRef<std::string>(&body, field).CopyFrom(ids);
  }
  return step;
}

TwinMaker::TwinMaker(std::shared_ptr<const Scenario> scenario, SeatIndex seat,
                     std::span<const Scene* const> scenes, SightCache& looks)
    : scenario_(std::move(scenario)),
      seat_(seat),
      viewer_(scenario_->side_of(seat)),
      scenes_(scenes),
      looks_(looks) {
  for (const auto& [id, trail] : scenes[0]->trails) {
    if (trail[0].side == viewer_ && !scenes[0]->colleagues.contains(id)) continue;
    for (const Secret secret : {Secret::face, Secret::whole})
      lifetimes_[id][secret] = lifetime(id, secret);
  }
  for (const Scene* scene : scenes) {
    flipped_.insert(scene->flipped.begin(), scene->flipped.end());
    for (const auto& [id, trail] : scene->trails) {
      for (const Counter& each : trail) visitors_[each.at].insert(each.side);
    }
    for (const v1::Engagement& each : scene->engagements) {
      attackers_.insert(each.attackers().begin(), each.attackers().end());
      if (each.kind() != v1::COMBAT_KIND_ASSAULT && each.side() == scenario_->sides[viewer_].id) {
        shelled_.push_back(spot_at(scenario_->board(), each.target()).value());
      }
    }
  }
}

std::size_t TwinMaker::lifetime(const std::string& id, Secret secret) const {
  const Secrets only{{id, secret}};
  const Reference reference{*scenario_, seat_, only, looks_};
  const auto last = std::ranges::find_if(
      scenes_, [&](const Scene* scene) { return reference.gives_away(*scene); });
  return static_cast<std::size_t>(last - scenes_.begin());
}

bool TwinMaker::is_in_plain_sight(Random& random, Counter hider) const {
  if (!scenario_->book().shapes_sight) return false;
  if (hider.side == viewer_) hider.side = other_than(viewer_);
  const Secrets none;
  const Reference reference{*scenario_, seat_, none, looks_};
  // Sometimes assume that the dice miss, so that some units are hidden by luck alone.
  const Relations found = random.one_in(4) ? Relations()
                                           : Relations{Relation::spotted, Relation::known,
                                                       Relation::examined, Relation::tracked};
  return std::ranges::any_of(
      std::array{scenes_.front(), scenes_[scenes_.size() / 4], scenes_.back()},
      [&](const Scene* scene) {
        return reference.seen_by_rules(*scene, "", {hider}, found).is_disclosed();
      });
}

bool TwinMaker::is_own(const Piece& piece) const {
  return piece.counter.side == viewer_ &&
         (!scenario_->has_couriers() || !piece.card.patrol.empty() ||
          scenario_->viewer_of(viewer_, piece.card.formation, {}) == seat_);
}

Twin TwinMaker::make(Random& random) const {
  // A twin with no secret would test nothing.
  Twin twin = draw(random);
  for (int tries = 1; tries < 5 && twin.secrets.empty(); ++tries) twin = draw(random);
  return twin;
}

Twin TwinMaker::draw(Random& random) const {
  const std::size_t horizon = scenes_.size() / static_cast<std::size_t>(1 + random.below(3));
  std::vector<Piece> pieces;
  pieces.reserve(scenario_->opening.size());
  for (UnitIndex unit = 0; unit < scenario_->opening.size(); ++unit) {
    pieces.push_back({scenario_->roster.cards[unit], scenario_->opening[unit]});
  }
  Twin twin;
  for (std::size_t index = pieces.size(); index-- > 0;) {
    Piece& piece = pieces[index];
    if (is_own(piece)) continue;
    const std::map<Secret, std::size_t>& keeps = lifetimes_.at(piece.card.id);
    if (keeps.at(Secret::whole) >= horizon && twin.secrets.size() < 6 && random.one_in(2)) {
      alter(random, index, pieces, twin);
    } else if (keeps.at(Secret::face) >= horizon && !piece.counter.dummy && random.one_in(3)) {
      twin.secrets[piece.card.id] = Secret::face;
      twin.changes.insert("masked");
      piece.card.name = "Masked";
      piece.counter.strength += 3;
      for (Face& face : piece.card.faces) face = {"Masked", "", face.strength, face.movement};
    }
  }
  for (int ghosts = random.below(2) + (twin.secrets.empty() ? 1 : 0); ghosts > 0; --ghosts) {
    add_ghost(random, pieces, twin);
  }
  twin.scenario = shuffled(random, std::move(pieces), twin);
  return twin;
}

/// Often where a leak would show: under the viewer's guns, or in a stack with others.
Spot TwinMaker::likely_place(Random& random, std::span<const Piece> pieces) const {
  const Board& board = scenario_->board();
  if (random.one_in(3) && !shelled_.empty()) return random.pick(shelled_);
  if (random.one_in(3)) return random.pick(pieces).counter.at;
  if (board.is_table()) {
    return Point{random.below(static_cast<int>(board.table().width)),
                 random.below(static_cast<int>(board.table().depth))};
  }
  const HexGrid& grid = board.grid();
  return grid.hex_of(static_cast<std::size_t>(random.below(grid.columns * grid.rows)));
}

/// Mostly in cover that no other side enters.
std::optional<Spot> TwinMaker::hiding_place(Random& random, const Counter& hider,
                                            std::span<const Piece> pieces) const {
  const PublicRules& public_rules = scenario_->public_rules;
  const SideIndex side = hider.side;
  for (int tries = 0; tries < 50; ++tries) {
    const Stand stand = hider.stand().moved_to(likely_place(random, pieces));
    const auto is_held = [&](const Piece& other) {
      return other.counter.side != side && public_rules.board.overlap(stand, other.counter.stand());
    };
    const auto is_reserved = [&](const Zone& zone) {
      return zone.side != scenario_->sides[side].id && zone.setup == ZoneSetup::secret &&
             zone.meets(stand);
    };
    const bool is_visited = std::ranges::any_of(visitors_, [&](const auto& entry) {
      return public_rules.board.overlap(stand, stand.moved_to(entry.first)) &&
             entry.second != std::set{side};
    });
    const bool is_open = !public_rules.book.shapes_sight &&
                         !public_rules.board.terrain_at(stand.at).any_of(public_rules.cover);
    if (std::ranges::any_of(pieces, is_held) ||
        std::ranges::any_of(public_rules.zones, is_reserved))
      continue;
    Counter placed = hider;
    placed.at = stand.at;
    if (is_in_plain_sight(random, placed)) continue;
    if ((!is_visited && !is_open) || random.one_in(20)) return stand.at;
  }
  return std::nullopt;
}

void TwinMaker::disguise(Random& random, Piece& piece) const {
  const RuleSet& rules = scenario_->rules;
  piece.counter.traits = {*rules.traits.find(random.pick(rules.traits.names))};
  piece.counter.markers = random.one_in(4) ? MarkerSet{Marker::fieldwork} : MarkerSet{};
  if (random.one_in(6)) piece.counter.markers.add(Marker::spotted);
  if (rules.book.shapes_sight && random.one_in(2)) {
    const Marker marker = random.pick(rules.book.lifetimes).marker;
    if (marker != Marker::fired) piece.counter.markers.add(marker);
  }
  piece.counter.figure.height = piece.counter.figure.height * (2 + random.below(3)) / 3;
  piece.counter.figure.awareness = piece.counter.figure.awareness * random.below(3);
  piece.counter.dummy = random.one_in(5);
  piece.counter.strength =
      piece.counter.dummy ? 0 : static_cast<std::uint32_t>(1 + random.below(12));
  piece.card.name = "Impostor";
  piece.card.type = rules.type_for(piece.counter.traits);
  piece.card.fire_range = rules.unit.fire_range.range_for(piece.counter.traits);
  piece.card.barrage_range = rules.unit.barrage_range.range_for(piece.counter.traits);
}

/// Removes, moves or retypes the unit. In every case, its orders from the first world are replaced.
void TwinMaker::alter(Random& random, std::size_t index, std::vector<Piece>& pieces,
                      Twin& twin) const {
  Piece& piece = pieces[index];
  twin.secrets[piece.card.id] = Secret::whole;
  if (piece.counter.side == viewer_) twin.changes.insert("colleague");
  const std::optional<Spot> place = hiding_place(random, piece.counter, pieces);
  const int choice = random.below(3);
  const bool is_moved = choice == 1 && place;
  if (choice != 0 && !is_moved) disguise(random, piece);
  if (choice == 0 || (!is_moved && is_in_plain_sight(random, piece.counter))) {
    twin.changes.insert("removed");
    pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(index));
  } else if (is_moved) {
    twin.changes.insert("moved");
    piece.counter.at = *place;
  } else {
    twin.changes.insert("retyped");
  }
}

void TwinMaker::add_ghost(Random& random, std::vector<Piece>& pieces, Twin& twin) const {
  const auto sides = static_cast<SideIndex>(scenario_->sides.size());
  const SideIndex side =
      (viewer_ + 1 + static_cast<SideIndex>(random.below(static_cast<int>(sides) - 1))) % sides;
  Piece hider;
  hider.counter.side = side;
  if (scenario_->has_couriers() && !random.one_in(3)) {
    const Seat& colleague = scenario_->seat(random.pick(scenario_->sides[viewer_].seats));
    if (scenario_->index_of(colleague) != seat_) hider.counter.side = viewer_;
    if (hider.counter.side == viewer_ && !colleague.formations.empty())
      hider.card.formation = colleague.formations.front();
  }
  hider.counter.figure = scenario_->public_rules.usual_figure;
  disguise(random, hider);
  const auto place = pieces.empty() ? std::nullopt : hiding_place(random, hider.counter, pieces);
  if (!place || scenario_->options.unobserved_stacks != UnobservedStacks::absent) return;
  Piece& ghost = pieces.emplace_back(hider);
  ghost.card.id = fmt::format("ghost-{}", twin.secrets.size());
  ghost.card.movement = ghost.counter.movement_left = Movement::from_points(6);
  ghost.counter.at = *place;
  ghost.counter.top_rank = static_cast<std::uint32_t>(random.below(100));
  twin.secrets[ghost.card.id] = Secret::whole;
  twin.changes.insert("added");
  if (ghost.counter.side == viewer_) twin.changes.insert("colleague");
}

void TwinMaker::reprint(Piece& piece) const {
  if (!scenario_->public_rules.free_play) return;
  piece.card.private_markers = {"In the twin"};
  if (piece.card.faces.size() > 1 && !flipped_.contains(piece.card.id))
    piece.card.faces[1] = {"Blank", "", {}, {}};
}

/// Adds and removes some of the enemy's, mostly where none of another side's units go.
void TwinMaker::relay_hazards(Random& random, Scenario& scenario, Twin& twin) const {
  const auto is_trodden = [&](const Hazard& hazard) {
    return std::ranges::any_of(visitors_, [&](const auto& entry) {
      return scenario.board().gap({entry.first, 3 * hazard.radius},
                                  {hazard.at.value(), 2 * hazard.radius}) == 0 &&
             entry.second != std::set{hazard.side};
    });
  };
  for (Hazard hazard : std::exchange(scenario.hazards, {})) {
    const bool may_differ = hazard.at && hazard.side != viewer_ && random.one_in(2);
    if (!may_differ || is_trodden(hazard)) scenario.hazards.push_back(hazard);
    if (!may_differ) continue;
    hazard.name += " in the twin";
    hazard.at = random_spot_beside(random, scenario.board(), *hazard.at);
    if (scenario.board().contains(*hazard.at) && (!is_trodden(hazard) || random.one_in(20))) {
      scenario.hazards.push_back(hazard);
      twin.changes.insert("mined");
    }
  }
}

/// The enemy's units get new places in the roster and, where no dice depend on them, new ids.
std::shared_ptr<const Scenario> TwinMaker::shuffled(Random& random, std::vector<Piece> pieces,
                                                    Twin& twin) const {
  std::vector<Piece> dealt;
  std::ranges::copy_if(pieces, std::back_inserter(dealt),
                       [&](const Piece& each) { return is_own(each); });
  for (Piece& piece : pieces) {
    if (is_own(piece)) continue;
    reprint(piece);
    if (!attackers_.contains(piece.card.id) && scenario_->book().rules.empty()) {
      std::string& alias = twin.aliases[piece.card.id];
      piece.card.id = alias =
          fmt::format("{}{}{}", random.below(1000), end_of_alias, piece.card.id);
    }
    dealt.insert(dealt.begin() + random.below(static_cast<int>(dealt.size()) + 1), piece);
  }
  auto scenario = std::make_shared<Scenario>(*scenario_);
  scenario->roster = {};
  scenario->opening.clear();
  for (const Piece& piece : dealt) {
    scenario->roster.put(static_cast<UnitIndex>(scenario->opening.size()), piece.card);
    scenario->opening.push_back(piece.counter);
  }
  for (auto& [name, commander] : scenario->commanders) {
    for (std::string& id : commander.headquarters) {
      if (twin.aliases.contains(id)) id = twin.aliases.at(id);
    }
  }
  std::erase_if(scenario->pictures, [&](const PictureFile& picture) {
    return std::ranges::none_of(dealt, [&](const Piece& piece) {
      return std::ranges::count(piece.card.faces, picture.id, &Face::picture) > 0;
    });
  });
  if (!scenario->hazards.empty()) relay_hazards(random, *scenario, twin);
  return scenario;
}

}  // namespace vedette::test
