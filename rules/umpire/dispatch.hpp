#pragma once

#include <utility>

#include "rules/seat/knowledge.hpp"

namespace vedette {

/// The update that one seat is about to get. Its knowledge changes through `tell` alone, so what
/// it knows and what it was told cannot drift apart.
class Dispatch {
 public:
  explicit Dispatch(Knowledge& knowledge) : knowledge_(&knowledge) {}

  const Knowledge& knowledge() const { return *knowledge_; }
  bool empty() const { return update_.events().empty(); }

  void tell(v1::Event event) {
    knowledge_->apply(event);
    *update_.add_events() = std::move(event);
  }

  /// Gives the update the seat's next sequence number.
  v1::Update seal() {
    update_.set_sequence(knowledge_->advance());
    return std::move(update_);
  }

 private:
  Knowledge* knowledge_;
  v1::Update update_;
};

}  // namespace vedette
