#pragma once

#include "server/notices/retries.hpp"
#include "server/players/addressing.hpp"

namespace vedette::host {

/// Sends the stored notices as they fall due, whichever node stored them. It lives on one shard.
class Dispatcher {
 public:
  /// `own_site` is the origin at which the server listens.
  Dispatcher(Shard& shard, std::string own_site) : shard_(shard), own_site_(std::move(own_site)) {}

  /// Call it on the shard's thread whenever the host's `notice_alarm` rings. It sets that again.
  void wake();

 private:
  Task<> take_what_is_due();
  Task<> take_some();
  Task<> deal_with(storage::Notice taken);
  Task<> try_to_send(const storage::Notice& taken);
  /// Both return when to try again, if ever.
  Task<std::optional<std::int64_t>> attempt(record::Dispatch& notice, const Addressed& addressed);
  Task<std::optional<std::int64_t>> take_receipt(record::Dispatch& notice, const Addressee& to,
                                                 Receipt receipt);
  Task<Parcel> parcel_for(const record::Dispatch& notice, const Addressed& addressed);

  Shard& shard_;
  std::string own_site_;
  Throttle throttle_;
  bool is_taking_ = false;
  std::int64_t in_hand_ = 0;
};

}  // namespace vedette::host
