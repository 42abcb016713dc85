#pragma once

#include <string>
#include <vector>

#include "rules/umpire/disclosure/encoded_event.hpp"

namespace vedette {

/// The events of an update that is yet to be posted.
class Draft {
 public:
  bool empty() const { return events_.empty(); }
  /// Only with `may_join_steps` can a step be dropped later.
  void add(const EncodedEvent& event, bool may_join_steps);
  /// Drops the contact's last step but one, if nothing else has been said of it since.
  void drop_last_step_but_one(ContactId contact);
  /// As fields of a `v1::Update`. It is then empty.
  std::string take();

 private:
  /// An event about a contact, or with an id of 0 about any.
  struct Mention {
    ContactId contact;
    bool is_a_step;
    std::size_t start;
    std::size_t size;
  };

  std::string events_;
  std::vector<Mention> mentions_;
};

}  // namespace vedette
