#pragma once

// Entries and checkpoints as a database holds them, where what many seats have in common is stored
// once. Unpacking throws if the bytes are damaged.

#include <string>

#include "rules/umpire/state/encoded_entry.hpp"

namespace vedette::host {

std::string pack_entry(const EncodedEntry& entry);
record::Entry unpack_entry(std::string_view bytes);

std::string pack_checkpoint(const record::Checkpoint& checkpoint);
record::Checkpoint unpack_checkpoint(std::string_view bytes);

template <class Record>
Record parse_record(std::string_view bytes) {
  Record record;
  if (!record.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) {
    throw std::runtime_error("a damaged " + std::string(record.GetTypeName()));
  }
  return record;
}

}  // namespace vedette::host
