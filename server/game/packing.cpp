#include "server/game/packing.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include <zstd.h>

namespace vedette::host {
namespace {

/// Two sides and a referee have little in common.
constexpr std::uint32_t seats_not_worth_packing = 3;

void set_bit(std::string& bits, std::uint32_t index) {
  bits.resize(std::max<std::size_t>(bits.size(), index / 8 + 1));
  bits[index / 8] =
      static_cast<char>(static_cast<unsigned char>(bits[index / 8]) | 1U << index % 8);
}

bool has_bit(const std::string& bits, std::uint32_t index) {
  return index / 8 < bits.size() &&
         (static_cast<unsigned char>(bits[index / 8]) >> index % 8 & 1U) != 0;
}

void share_updates(const record::Entry& entry, record::PackedEntry& packed) {
  struct Group {
    record::SharedUpdate* shared;
    std::uint64_t last_sequence;
  };
  // This round's, by their bytes without the sequence.
  std::map<std::string, Group> groups;
  std::uint32_t round = 0;
  std::uint32_t next_seat = 0;
  for (const record::Told& told : entry.told()) {
    if (std::exchange(next_seat, told.seat() + 1) > told.seat()) {
      ++round;
      groups.clear();
    }
    const std::uint64_t sequence = told.update().sequence();
    v1::Update unnumbered = told.update();
    unnumbered.clear_sequence();
    auto& [shared, last_sequence] =
        groups.try_emplace(unnumbered.SerializeAsString(), Group{nullptr, sequence}).first->second;
    if (shared == nullptr) {
      shared = packed.add_updates();
      shared->set_round(round);
      *shared->mutable_update() = told.update();
    }
    set_bit(*shared->mutable_seats(), told.seat());
    if (sequence == last_sequence) continue;
    set_bit(*shared->mutable_out_of_step(), told.seat());
    shared->add_steps(static_cast<std::int64_t>(sequence - std::exchange(last_sequence, sequence)));
  }
}

void spread_updates(const record::PackedEntry& packed, record::Entry& entry) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, v1::Update> by_round_and_seat;
  for (const record::SharedUpdate& shared : packed.updates()) {
    std::uint64_t sequence = shared.update().sequence();
    auto step = shared.steps().begin();
    for (std::uint32_t seat = 0; seat < 8 * shared.seats().size(); ++seat) {
      if (!has_bit(shared.seats(), seat)) continue;
      if (has_bit(shared.out_of_step(), seat)) {
        if (step == shared.steps().end()) throw std::runtime_error("a damaged entry");
        sequence += static_cast<std::uint64_t>(*step++);
      }
      (by_round_and_seat[{shared.round(), seat}] = shared.update()).set_sequence(sequence);
    }
  }
  for (auto& [key, update] : by_round_and_seat) {
    record::Told& told = *entry.add_told();
    told.set_seat(key.second);
    *told.mutable_update() = std::move(update);
  }
}

}  // namespace

std::string pack_entry(const record::Entry& entry) {
  const auto is_a_further_seat = [](const record::Told& told) {
    return told.seat() >= seats_not_worth_packing;
  };
  if (std::ranges::none_of(entry.told(), is_a_further_seat)) return entry.SerializeAsString();
  record::PackedEntry packed;
  (*packed.mutable_entry() = entry).clear_told();
  share_updates(entry, packed);
  return '\0' + packed.SerializeAsString();
}

record::Entry unpack_entry(std::string_view bytes) {
  if (!bytes.starts_with('\0')) return parse_record<record::Entry>(bytes);
  auto packed = parse_record<record::PackedEntry>(bytes.substr(1));
  record::Entry entry = std::move(*packed.mutable_entry());
  spread_updates(packed, entry);
  return entry;
}

std::string pack_checkpoint(const record::Checkpoint& checkpoint) {
  const std::string plain = checkpoint.SerializeAsString();
  std::string packed(ZSTD_compressBound(plain.size()), '\0');
  const std::size_t size =
      ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), ZSTD_CLEVEL_DEFAULT);
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  return packed.substr(0, size);
}

record::Checkpoint unpack_checkpoint(std::string_view bytes) {
  const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  // Bytes that are no frame give a huge size.
  if (size > std::numeric_limits<int>::max()) return parse_record<record::Checkpoint>(bytes);
  std::string plain(size, '\0');
  if (ZSTD_decompress(plain.data(), size, bytes.data(), bytes.size()) != size) {
    throw std::runtime_error("a damaged checkpoint");
  }
  return parse_record<record::Checkpoint>(plain);
}

}  // namespace vedette::host
