#pragma once

// The file that holds one whole game: a signature, an Archive, and the hash of both.

#include <memory>
#include <string>

#include "rules/umpire/state/record.hpp"

namespace vedette::host {

inline constexpr std::string_view archive_signature = "VEDETTE1";

/// Makes a file a part at a time. Protobuf joins the parts, and so their entries, when it is read.
class ArchiveWriter {
 public:
  ArchiveWriter();
  ~ArchiveWriter();

  /// Both return the file's next bytes.
  std::string add(const record::Archive& part);
  std::string finish(const record::Archive& last_part);

 private:
  struct Hash;
  std::unique_ptr<Hash> hash_;
  bool has_begun_ = false;
};

/// Throws if the bytes are damaged.
record::Archive read_archive(std::string_view bytes);

}  // namespace vedette::host
