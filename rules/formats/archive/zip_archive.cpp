#include "rules/formats/archive/zip_archive.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <zip.h>

#include "rules/text/quoting.hpp"
#include "rules/text/source.hpp"

namespace vedette {

bool is_a_zip(std::string_view bytes) {
  return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

ZipArchive::ZipArchive(std::string name, std::string_view bytes, Limits limits)
    : name_(std::move(name)), archive_(nullptr, zip_discard) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  archive_.reset(source == nullptr ? nullptr : zip_open_from_source(source, ZIP_RDONLY, nullptr));
  if (!archive_) {
    zip_source_free(source);
    refuse("this zip file is damaged or cut short; fetch or save it again");
  }
  const auto count = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
  if (count > limits.entries)
    refuse(fmt::format("it holds {} files, which is over the limit of {}", count, limits.entries));
  std::uint64_t room = limits.unpacked_bytes;
  for (std::uint64_t index = 0; index < count; ++index) {
    zip_stat_t facts;
    if (zip_stat_index(archive_.get(), index, 0, &facts) != 0) continue;
    if (facts.size > room) {
      refuse(fmt::format("unpacked, it would be over the limit of {} MiB",
                         limits.unpacked_bytes >> 20U));
    }
    room -= facts.size;
    entries_[facts.name] = {index, facts.size};
  }
}

std::string ZipArchive::read(const std::string& entry, std::size_t most_bytes) const {
  const std::uint64_t size = entries_.at(entry).size;
  if (size > most_bytes) {
    refuse(fmt::format("unpacked, its {} would be over the limit of {} MiB", quote(entry),
                       most_bytes >> 20U));
  }
  // Asking for a byte more reaches the checksum.
  std::string bytes = start_of(entry, size + 1);
  if (bytes.size() != size)
    refuse(fmt::format("its {} is not the size that it claims; fetch it again", quote(entry)));
  return bytes;
}

std::string ZipArchive::start_of(const std::string& entry, std::size_t bytes) const {
  const Entry& found = entries_.at(entry);
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
      zip_fopen_index(archive_.get(), found.index, 0), zip_fclose);
  std::string start(std::min<std::uint64_t>(bytes, found.size + 1), '\0');
  std::size_t filled = 0;
  zip_int64_t got = file ? 1 : -1;
  while (got > 0 && filled < start.size()) {
    got = zip_fread(file.get(), &start[filled], start.size() - filled);
    filled += static_cast<std::size_t>(std::max<zip_int64_t>(got, 0));
  }
  if (got < 0) {
    refuse(fmt::format("its {} cannot be unpacked: {}", quote(entry),
                       file ? zip_file_strerror(file.get()) : zip_strerror(archive_.get())));
  }
  start.resize(filled);
  return start;
}

void ZipArchive::refuse(std::string_view message) const {
  throw InputError(fmt::format("{}:1:1: {}", printable(name_), message));
}

}  // namespace vedette
