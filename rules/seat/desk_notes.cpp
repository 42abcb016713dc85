#include "rules/seat/desk_notes.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace vedette {
namespace {

void splice(google::protobuf::RepeatedPtrField<v1::Memory>& memories,
            const v1::MemoryChange& change) {
  if (std::cmp_greater(change.index(), memories.size() - (change.removes() ? 1 : 0)))
    throw std::out_of_range("there is no such memory");
  const auto index = static_cast<int>(change.index());
  if (!change.removes() && change.has_memory()) {
    memories.Add();
    std::rotate(memories.pointer_begin() + index, memories.pointer_end() - 1,
                memories.pointer_end());
  }
  if (change.has_memory()) {
    memories[index] = change.memory();
  } else if (change.removes()) {
    memories.DeleteSubrange(index, 1);
  }
}

}  // namespace

void amend(v1::Desk& desk, const v1::NotesChanged& changes) {
  for (const v1::MemoryChange& change : changes.memories())
    splice(*desk.mutable_memories(), change);
  auto& plumes = *desk.mutable_plumes();
  if (changes.plumes_spent_before() > 0) {
    const auto is_spent = [&](const v1::Plume& plume) {
      return plume.last_turn() < changes.plumes_spent_before();
    };
    plumes.erase(std::ranges::remove_if(plumes, is_spent).begin(), plumes.end());
  }
  plumes.MergeFrom(changes.new_plumes());
}

}  // namespace vedette
