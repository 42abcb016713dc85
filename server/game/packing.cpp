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

/// An update as one or more seats were told it.
struct Sharing {
  const EncodedUpdate* first;
  std::uint64_t last_sequence;
  /// Without its round and its update.
  record::SharedUpdate seats;
};

void write_round(Encoder& out, std::uint32_t round, std::span<const EncodedUpdate> told) {
  std::vector<Sharing> sharings;
  std::map<std::tuple<std::string_view, std::string_view, bool>, std::size_t> found;
  for (const EncodedUpdate& update : told) {
    const auto [entry, is_new] =
        found.try_emplace({update.events, update.order_id, update.by_referee}, sharings.size());
    if (is_new) sharings.push_back({&update, update.sequence, {}});
    auto& [first, last_sequence, seats] = sharings[entry->second];
    set_bit(*seats.mutable_seats(), update.seat);
    if (update.sequence == last_sequence) continue;
    set_bit(*seats.mutable_out_of_step(), update.seat);
    seats.add_steps(
        static_cast<std::int64_t>(update.sequence - std::exchange(last_sequence, update.sequence)));
  }
  for (const Sharing& each : sharings) {
    out.message(record::PackedEntry::kUpdatesFieldNumber, [&] {
      out.number(record::SharedUpdate::kRoundFieldNumber, round);
      out.message(record::SharedUpdate::kUpdateFieldNumber, [&] { each.first->encode(out); });
      out.fields(each.seats.SerializeAsString());
    });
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

std::string pack_entry(const EncodedEntry& entry) {
  const auto is_a_further_seat = [](const EncodedUpdate& told) {
    return told.seat >= seats_not_worth_packing;
  };
  if (std::ranges::none_of(entry.told, is_a_further_seat)) return entry.bytes();
  std::string packed(1, '\0');
  Encoder out(packed);
  out.message(record::PackedEntry::kEntryFieldNumber, [&] { entry.encode(out, false); });
  std::uint32_t round = 0;
  for (auto start = entry.told.begin(); start != entry.told.end(); ++round) {
    const auto last = std::ranges::adjacent_find(start, entry.told.end(), std::greater_equal<>(),
                                                 &EncodedUpdate::seat);
    const auto end = last == entry.told.end() ? last : last + 1;
    write_round(out, round, {std::exchange(start, end), end});
  }
  return packed;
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
