#include "storage/checksum.hpp"

#include <zlib.h>

#include "storage/journal.hpp"

namespace vedette::storage {

std::int64_t checksum_of(std::int64_t position, std::string_view bytes) {
  return static_cast<std::int64_t>(crc32_z(static_cast<std::uint32_t>(position),
                                           reinterpret_cast<const Bytef*>(bytes.data()),
                                           bytes.size()));
}

std::string checked_bytes(const Rows& rows, const char* kind) {
  std::string bytes = rows.bytes(1);
  if (rows.is_null(2) || rows.integer(2) == checksum_of(rows.integer(0), bytes)) return bytes;
  throw Damage(std::string(kind) + " " + std::to_string(rows.integer(0)) + " fails its checksum");
}

}  // namespace vedette::storage
