#include "server/ops/metrics.hpp"

#include <ctime>
#include <fstream>

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/histogram.h>
#include <prometheus/registry.h>
#include <prometheus/text_serializer.h>
#include <unistd.h>

namespace vedette::host {

using prometheus::Counter;
using prometheus::Family;
using prometheus::Gauge;
using prometheus::Histogram;

namespace {

/// 0 on a system that does not say.
double resident_bytes() {
  double all_pages = 0;
  double resident_pages = 0;
  std::ifstream("/proc/self/statm") >> all_pages >> resident_pages;
  return resident_pages * static_cast<double>(::sysconf(_SC_PAGESIZE));
}

prometheus::MetricFamily cpu_seconds() {
  prometheus::ClientMetric used;
  used.counter.value = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
  return {"process_cpu_seconds_total",
          "User and system time, of all threads.",
          prometheus::MetricType::Counter,
          {used}};
}

}  // namespace

struct Metrics::Families {
  Family<Counter>& counters(const char* name, const char* help) {
    return prometheus::BuildCounter().Name(name).Help(help).Register(registry);
  }
  Gauge& gauge(const char* name, const char* help) {
    return prometheus::BuildGauge().Name(name).Help(help).Register(registry).Add({});
  }

  prometheus::Registry registry;
  Counter& orders = counters("vedette_orders_total", "Orders carried out and committed.").Add({});
  Counter& failed_commits =
      counters("vedette_failed_commits_total", "Entries that storage did not confirm.").Add({});
  Counter& moves =
      counters("vedette_games_moved_total", "Open games that another server took.").Add({});
  Family<Counter>& notices =
      counters("vedette_notices_total", "Tries at a notice or an e-mail, by their outcome.");
  Family<Counter>& limits = counters("vedette_limits_reached_total", "Refusals, by their limit.");
  Histogram& commit_seconds =
      prometheus::BuildHistogram()
          .Name("vedette_commit_seconds")
          .Help("How long an entry waited for its commit.")
          .Register(registry)
          .Add({}, Histogram::BucketBoundaries{0x1p-10, 0x1p-8, 0x1p-6, 0x1p-4, 0x1p-2, 1, 4});
  Gauge& games = gauge("vedette_open_games", "Games that are in memory.");
  Gauge& sockets = gauge("vedette_open_sockets", "WebSockets that are open.");
  Gauge& set_aside = gauge("vedette_games_set_aside", "Games that were found to be damaged.");
  Gauge& memory = gauge("process_resident_memory_bytes", "Memory that the server holds.");
  Gauge& start = gauge("process_start_time_seconds", "When the server started, since 1970.");
};

Metrics::Metrics() : families_(std::make_unique<Families>()) {
  families_->start.Set(
      std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count());
}

Metrics::~Metrics() = default;

void Metrics::count_orders(std::size_t count) {
  families_->orders.Increment(static_cast<double>(count));
}

void Metrics::count_commit(storage::Outcome outcome, std::chrono::duration<double> wait) {
  families_->commit_seconds.Observe(wait.count());
  if (outcome == storage::Outcome::refused || outcome == storage::Outcome::unknown) {
    families_->failed_commits.Increment();
  }
}

void Metrics::count_move() {
  families_->moves.Increment();
}

void Metrics::count_notice(bool is_delivered) {
  families_->notices.Add({{"outcome", is_delivered ? "delivered" : "failed"}}).Increment();
}

void Metrics::count_limit(const char* name) {
  families_->limits.Add({{"limit", name}}).Increment();
}

std::string Metrics::text() const {
  families_->games.Set(static_cast<double>(open_games));
  families_->sockets.Set(static_cast<double>(open_sockets));
  families_->set_aside.Set(static_cast<double>(games_set_aside));
  families_->memory.Set(resident_bytes());
  std::vector<prometheus::MetricFamily> all = families_->registry.Collect();
  all.push_back(cpu_seconds());
  return prometheus::TextSerializer().Serialize(all);
}

}  // namespace vedette::host
