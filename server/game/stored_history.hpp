#pragma once

#include "rules/umpire/history.hpp"
#include "storage/journal.hpp"

namespace vedette::host {

/// A game's journal up to a position, read a block at a time. It waits for the database, so use it
/// only on the pool. It throws as `found_by` does.
class StoredHistory final : public History {
 public:
  StoredHistory(storage::Journal& journal, std::string game_id, std::uint64_t length)
      : journal_(journal), game_id_(std::move(game_id)), length_(length) {}

  std::uint64_t length() const override { return length_; }
  const record::Entry& entry(std::uint64_t position) const override;
  std::pair<std::uint64_t, record::Checkpoint> checkpoint_by(std::uint64_t position) const override;
  std::string picture(const std::string& id) const override;

 private:
  storage::Journal& journal_;
  std::string game_id_;
  std::uint64_t length_;
  /// The block last read, which has the entries after `block_start_`.
  mutable storage::Bodies block_;
  mutable std::uint64_t block_start_ = 0;
  mutable record::Entry entry_;
};

}  // namespace vedette::host
