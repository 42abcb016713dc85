#include "server/game/game_file.hpp"

#include <sodium/crypto_generichash.h>

#include "rules/umpire/state/dice.hpp"
#include "server/game/packing.hpp"

namespace vedette::host {

struct ArchiveWriter::Hash : crypto_generichash_state {};

ArchiveWriter::ArchiveWriter() : hash_(std::make_unique<Hash>()) {
  crypto_generichash_init(hash_.get(), nullptr, 0, dice_secret_bytes);
}

ArchiveWriter::~ArchiveWriter() = default;

std::string ArchiveWriter::add(const record::Archive& part) {
  std::string bytes(std::exchange(has_begun_, true) ? "" : archive_signature);
  bytes += part.SerializeAsString();
  crypto_generichash_update(hash_.get(), reinterpret_cast<const unsigned char*>(bytes.data()),
                            bytes.size());
  return bytes;
}

std::string ArchiveWriter::finish(const record::Archive& last_part) {
  const std::string bytes = add(last_part);
  std::string hash(dice_secret_bytes, '\0');
  crypto_generichash_final(hash_.get(), reinterpret_cast<unsigned char*>(hash.data()), hash.size());
  return bytes + hash;
}

record::Archive read_archive(std::string_view bytes) {
  if (!bytes.starts_with(archive_signature)) {
    throw std::runtime_error(
        bytes.starts_with("VEDETTE")
            ? "it is in a format that this version cannot read; upgrade Vedette"
            : "it is not a game's file; make one with `vedette export`");
  }
  const std::size_t length = bytes.size() - std::min(bytes.size(), dice_secret_bytes);
  if (length < archive_signature.size() ||
      digest_of(bytes.substr(0, length)) != bytes.substr(length)) {
    throw std::runtime_error("it is damaged or cut short; copy it again, as a binary file");
  }
  return parse_record<record::Archive>(bytes.substr(0, length).substr(archive_signature.size()));
}

}  // namespace vedette::host
