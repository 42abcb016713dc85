#include "server/game/stored_history.hpp"

#include <future>

#include "server/game/packing.hpp"
#include "server/game/store_failure.hpp"

namespace vedette::host {
namespace {

template <class Value, class Start>
storage::Lookup<Value> wait_for(Start start) {
  const auto promise = std::make_shared<std::promise<storage::Lookup<Value>>>();
  start([promise](storage::Lookup<Value> lookup) { promise->set_value(std::move(lookup)); });
  return promise->get_future().get();
}

template <class Value>
Value still_there(storage::Lookup<Value> lookup) {
  std::optional<Value> found = found_by(std::move(lookup));
  if (!found) throw std::runtime_error("it has been removed, or replaced by an older copy");
  return std::move(*found);
}

}  // namespace

const record::Entry& StoredHistory::entry(std::uint64_t position) const {
  if (position <= block_start_ || position > block_start_ + block_.size()) {
    const std::uint64_t start =
        (position - 1) / storage::entries_in_a_block * storage::entries_in_a_block;
    const std::uint64_t last = std::min(start + storage::entries_in_a_block, length_);
    block_ = still_there(wait_for<storage::Bodies>(
        [&](const auto& reply) { journal_.read_entries(game_id_, start, last, reply); }));
    block_start_ = start;
  }
  return entry_ =
             from_records([&] { return unpack_entry(block_.at(position - block_start_ - 1)); });
}

std::string StoredHistory::picture(const std::string& id) const {
  auto lookup =
      wait_for<std::string>([&](const auto& reply) { journal_.find_file(game_id_, id, reply); });
  // A damaged picture must not stop play.
  return lookup.damage ? "" : found_by(std::move(lookup)).value_or("");
}

std::pair<std::uint64_t, record::Checkpoint> StoredHistory::checkpoint_by(
    std::uint64_t position) const {
  const auto find = [this](std::uint64_t by) {
    return wait_for<storage::Checkpoint>(
        [&](const auto& reply) { journal_.find_checkpoint(game_id_, by, reply); });
  };
  storage::Lookup<storage::Checkpoint> lookup = find(position);
  // A damaged checkpoint costs only time.
  if (lookup.damage && position > 0) lookup = find(0);
  const storage::Checkpoint found = still_there(std::move(lookup));
  return {found.position, from_records([&] { return unpack_checkpoint(found.body); })};
}

}  // namespace vedette::host
