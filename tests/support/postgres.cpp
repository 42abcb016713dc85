#include "tests/support/postgres.hpp"

#include <csignal>
#include <optional>

#include "storage/postgres/connection.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/program.hpp"

namespace vedette::test {
namespace {

storage::postgres::Connection connection_to(const std::string& url) {
  return {url, std::chrono::minutes(1)};
}

class PostgresServer {
 public:
  PostgresServer() = default;
  PostgresServer(const PostgresServer&) = delete;
  ~PostgresServer() { crash(); }

  std::string url_of(const std::string& database) const {
    return "postgresql://postgres@/" + database + "?host=" + (folder_ / "").string();
  }

  void start() {
    if (process_) return;
    process_.emplace(std::filesystem::path("tests/support/run-postgres"),
                     std::vector<std::string>{folder_ / ""});
    if (eventually([this] { return answers(); })) return;
    throw std::runtime_error("PostgreSQL did not start: " + process_->errors());
  }

  void crash() {
    if (!process_) return;
    process_->signal(SIGQUIT);
    process_->wait();
    process_.reset();
  }

 private:
  bool answers() const try {
    run_sql(url_of("postgres"), "SELECT");
    return true;
  } catch (const storage::postgres::Error&) {
    return false;
  }

  ScratchFolder folder_;
  std::optional<Process> process_;
};

PostgresServer& the_postgres_server() {
  static PostgresServer server;
  return server;
}

}  // namespace

std::string new_postgres_database() {
  static int made = 0;
  PostgresServer& server = the_postgres_server();
  server.start();
  const std::string name = "games" + std::to_string(++made);
  run_sql(server.url_of("postgres"), "CREATE DATABASE " + name);
  return server.url_of(name);
}

void run_sql(const std::string& url, const std::string& script) {
  connection_to(url).script(script);
}

std::int64_t number_from_sql(const std::string& url, const char* query) {
  storage::postgres::Rows rows = connection_to(url).run(query);
  if (!rows.next()) throw std::runtime_error(std::string("no row from ") + query);
  return rows.integer(0);
}

void with_postgres_down(const std::function<void()>& meanwhile) {
  the_postgres_server().crash();
  meanwhile();
  the_postgres_server().start();
}

}  // namespace vedette::test
