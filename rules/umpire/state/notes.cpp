#include "rules/umpire/state/notes.hpp"

#include "rules/seat/wire/board_wire.hpp"
#include "rules/seat/wire/place.hpp"

namespace vedette {

namespace {

v1::Memory message_of(const Truth& truth, const Memories::Entry& entry) {
  const Group& group = truth.sight().groups()[entry.group];
  const Memory& memory = entry.memory;
  v1::Memory message;
  message.set_side(truth.scenario().sides[group.side].id);
  message.set_formation(group.formation);
  message.set_patrol(group.patrol);
  if (group.commander != 0) message.set_commander(truth.scenario().seat(group.commander).name);
  message.set_unit(truth.card(entry.unit).id);
  message.set_spotted(memory.spotted);
  message.set_known(memory.known);
  message.set_examined(memory.examined);
  message.set_tracked(memory.tracked);
  message.set_report_die(memory.report_die);
  if (memory.strength_error) message.set_strength_error(*memory.strength_error);
  if (memory.displacement)
    *message.mutable_displacement() = vedette::message_of(*memory.displacement);
  return message;
}

v1::Plume message_of(const Plume& plume) {
  v1::Plume message;
  *message.mutable_cloud() = vedette::message_of(plume.cloud);
  message.set_first_turn(plume.first_turn);
  message.set_last_turn(plume.last_turn);
  message.set_maker(plume.maker);
  return message;
}

}  // namespace

void write_notes(const Truth& truth, v1::Desk& desk) {
  for (const Memories::Entry& entry : truth.sight().memories().all())
    *desk.add_memories() = message_of(truth, entry);
  for (const Plume& plume : truth.plumes()) *desk.add_plumes() = message_of(plume);
}

v1::NotesChanged message_of(const Truth& truth, const NoteChanges& changes) {
  v1::NotesChanged message;
  for (const auto& [index, removes, entry] : changes.memories) {
    v1::MemoryChange& change = *message.add_memories();
    change.set_index(index);
    change.set_removes(removes);
    if (entry.memory != Memory()) *change.mutable_memory() = message_of(truth, entry);
  }
  if (changes.has_spent_plumes) message.set_plumes_spent_before(truth.moment().turn);
  for (const Plume& plume : changes.new_plumes) *message.add_new_plumes() = message_of(plume);
  return message;
}

std::vector<Plume> plumes_on(const v1::Desk& desk) {
  std::vector<Plume> plumes;
  for (const v1::Plume& each : desk.plumes()) {
    plumes.push_back({cloud_in(each.cloud()), each.first_turn(), each.last_turn(), each.maker()});
  }
  return plumes;
}

std::vector<Note> notes_on(const Scenario& scenario, const Roster& roster, const v1::Desk& desk) {
  std::vector<Note> notes;
  for (const v1::Memory& each : desk.memories()) {
    Memory memory{each.spotted(), each.known(),     each.examined(), {}, {},
                  each.tracked(), each.report_die()};
    if (each.has_strength_error()) memory.strength_error = each.strength_error();
    if (each.has_displacement()) {
      memory.displacement = {length_of(each.displacement().x()),
                             length_of(each.displacement().y())};
    }
    notes.push_back({{scenario.find_side(each.side()).value(), each.formation(), each.patrol(),
                      scenario.find_seat(each.commander()).value_or(0)},
                     roster.by_id.at(each.unit()),
                     memory});
  }
  return notes;
}

v1::Clouds message_of(std::span<const Cloud> clouds) {
  v1::Clouds message;
  for (const Cloud& cloud : clouds) *message.add_clouds() = message_of(cloud);
  return message;
}

bool are_alike(const v1::Clouds& first, const v1::Clouds& second) {
  return first.clouds_size() == second.clouds_size() &&
         first.SerializeAsString() == second.SerializeAsString();
}

}  // namespace vedette
