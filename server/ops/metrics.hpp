#pragma once

// Figures for Prometheus. Any thread may add to them.

#include <atomic>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include "storage/journal.hpp"

namespace vedette::host {

class Metrics {
 public:
  Metrics();
  ~Metrics();

  void count_orders(std::size_t count);
  void count_commit(storage::Outcome outcome, std::chrono::duration<double> wait);
  void count_move();
  void count_notice(bool is_delivered);
  void count_limit(const char* name);

  /// In Prometheus's text format.
  std::string text() const;

  std::atomic<std::uint64_t> open_games = 0;
  std::atomic<std::uint64_t> open_sockets = 0;
  std::atomic<std::uint64_t> games_set_aside = 0;

 private:
  struct Families;
  std::unique_ptr<Families> families_;
};

}  // namespace vedette::host
