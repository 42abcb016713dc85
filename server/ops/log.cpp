#include "server/ops/log.hpp"

#include <array>
#include <chrono>
#include <map>
#include <mutex>

#include <boost/json/object.hpp>
#include <boost/json/serialize.hpp>
#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_sinks.h>

namespace vedette::logging {
namespace {

using Clock = std::chrono::steady_clock;

struct Allowance {
  Clock::time_point renewed_at;
  int lines_left = 0;
  std::uint64_t skipped = 0;
};

struct Log {
  Log() {
    logger.set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%v)",
                       spdlog::pattern_time_type::utc);
  }

  spdlog::logger logger{"vedette", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
  std::mutex mutex;
  std::map<std::string_view, Allowance> by_event;
};

Log& the_log() {
  static Log log;
  return log;
}

spdlog::level::level_enum to_spdlog(Level level) {
  constexpr std::array levels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                              spdlog::level::err};
  return levels.at(static_cast<std::size_t>(level));
}

}  // namespace

void set_level(Level least) {
  the_log().logger.set_level(to_spdlog(least));
}

void write(Level level, const char* event, std::initializer_list<Field> fields) {
  Log& log = the_log();
  if (!log.logger.should_log(to_spdlog(level))) return;
  std::unique_lock lock(log.mutex);
  Allowance& allowance = log.by_event[event];
  if (const auto now = Clock::now(); now >= allowance.renewed_at) {
    allowance.renewed_at = now + std::chrono::minutes(1);
    allowance.lines_left = most_lines_a_minute_for_an_event;
  }
  if (allowance.lines_left == 0) {
    ++allowance.skipped;
    return;
  }
  --allowance.lines_left;
  const std::uint64_t skipped = std::exchange(allowance.skipped, 0);
  lock.unlock();

  boost::json::object line;
  line["event"] = event;
  for (const auto& [name, value] : fields) line[name] = value;
  if (skipped > 0) line["skipped"] = skipped;
  // The logger's pattern has already written the opening brace.
  log.logger.log(to_spdlog(level), boost::json::serialize(line).substr(1));
}

}  // namespace vedette::logging
