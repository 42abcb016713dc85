#include "storage/checksum.hpp"

#include <zlib.h>

#include "storage/journal.hpp"

namespace vedette::storage {

std::int64_t checksum_of(std::int64_t position, std::string_view bytes) {
  return static_cast<std::int64_t>(crc32_z(static_cast<std::uint32_t>(position),
                                           reinterpret_cast<const Bytef*>(bytes.data()),
                                           bytes.size()));
}

std::string checked_bytes(std::int64_t position, std::string bytes,
                          std::optional<std::int64_t> checksum, const char* kind) {
  if (checksum == checksum_of(position, bytes)) return bytes;
  throw Damage(std::string(kind) + " " + std::to_string(position) + " fails its checksum");
}

}  // namespace vedette::storage
