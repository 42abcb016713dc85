#pragma once

#include <string>
#include <vector>

#include "vedette/v1/view.pb.h"

namespace vedette {

/// The part of a seat's knowledge that comes of couriers.
class Correspondence {
 public:
  Correspondence() = default;
  explicit Correspondence(const v1::Snapshot& snapshot);
  void write(v1::Snapshot& snapshot) const;

  void on(const v1::Letter& letter);
  void on(const v1::Enclosure& enclosure);
  void on(const v1::Staff& staff);
  void on(const v1::Courier& courier);
  /// These two throw std::out_of_range if there is no such courier.
  void on(const v1::CourierRode& ride);
  void on(const v1::CourierGone& gone);

  const std::vector<v1::Letter>& letters() const { return letters_; }
  const std::vector<v1::Enclosure>& enclosures() const { return enclosures_; }
  const std::vector<v1::Courier>& couriers() const { return couriers_; }
  /// These two are empty if the seat knows of none.
  const v1::Staff& staff_of(const std::string& seat) const;
  const v1::Enclosure& enclosure_from(const std::string& seat) const;
  /// Null if there is none.
  const v1::Courier* find_courier(std::uint32_t id) const;

 private:
  std::vector<v1::Courier>::iterator courier_at(std::uint32_t id);

  std::vector<v1::Staff> staffs_;
  std::vector<v1::Letter> letters_;
  std::vector<v1::Enclosure> enclosures_;
  std::vector<v1::Courier> couriers_;
};

}  // namespace vedette
