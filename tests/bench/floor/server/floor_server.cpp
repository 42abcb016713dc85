// The least a WebSocket game server can do per order: read one binary frame, optionally make it
// durable, send 40 bytes back. No parsing, rules, fan-out or TLS. One network thread.
//
// A frozen yardstick: what it does at run time must not change.
//
// Usage: floor_server PORT none|group|each [DATABASE]
//   none   reply at once
//   group  reply after the commit; all waiting orders share one SQLite transaction
//   each   reply after the commit; one SQLite transaction per order
// Listens on 127.0.0.1 until SIGINT or SIGTERM, then prints its commit counts.

#include <array>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <optional>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#include <boost/asio.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <sqlite3.h>

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;

namespace {

// Appends orders to SQLite on its own thread. A storage error ends the process.
class Journal {
 public:
  Journal(asio::io_context& io, const char* path, bool group) : io_(io), group_(group) {
    check(sqlite3_open(path, &db_));
    exec(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "CREATE TABLE IF NOT EXISTS orders(seq INTEGER PRIMARY KEY, body BLOB NOT NULL)");
    check(sqlite3_prepare_v2(db_, "INSERT INTO orders(body) VALUES(?)", -1, &insert_, nullptr));
    writer_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
  }
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;
  ~Journal() {
    writer_.request_stop();
    writer_.join();
    sqlite3_finalize(insert_);
    sqlite3_close(db_);
    std::printf("rows=%zu commits=%zu\n", rows_, commits_);
  }

  // Cancels `durable` on the network thread once `body` is on disk. Both must live until then.
  void append(asio::const_buffer body, asio::steady_timer& durable) {
    {
      const std::scoped_lock lock(mutex_);
      queue_.push_back({body, &durable});
    }
    wake_.notify_one();
  }

 private:
  struct Entry {
    asio::const_buffer body;
    asio::steady_timer* durable;
  };

  void run(const std::stop_token& stop) {
    for (;;) {
      std::vector<Entry> batch;
      {
        std::unique_lock lock(mutex_);
        if (!wake_.wait(lock, stop, [this] { return !queue_.empty(); })) return;
        batch.swap(queue_);
      }
      if (group_) {
        commit(std::move(batch));
      } else {
        for (const Entry& entry : batch) commit({entry});
      }
    }
  }

  void commit(std::vector<Entry> batch) {
    exec("BEGIN");
    for (const Entry& entry : batch) {
      check(sqlite3_bind_blob64(insert_, 1, entry.body.data(), entry.body.size(), SQLITE_STATIC));
      check(sqlite3_step(insert_));
      check(sqlite3_reset(insert_));
    }
    exec("COMMIT");
    rows_ += batch.size();
    ++commits_;
    asio::post(io_, [done = std::move(batch)] {
      for (const Entry& entry : done) entry.durable->cancel();
    });
  }

  void exec(const char* sql) { check(sqlite3_exec(db_, sql, nullptr, nullptr, nullptr)); }
  void check(int status) {
    if (status != SQLITE_OK && status != SQLITE_DONE) throw std::runtime_error(sqlite3_errmsg(db_));
  }

  asio::io_context& io_;
  const bool group_;
  sqlite3* db_ = nullptr;
  sqlite3_stmt* insert_ = nullptr;
  std::size_t rows_ = 0;
  std::size_t commits_ = 0;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::vector<Entry> queue_;
  std::jthread writer_;
};

// Ends by exception when the peer goes away.
asio::awaitable<void> serve(tcp::socket socket, Journal* journal) {
  socket.set_option(tcp::no_delay(true));
  beast::websocket::stream<tcp::socket, false> ws(std::move(socket));
  ws.binary(true);
  ws.read_message_max(1024);
  co_await ws.async_accept(asio::use_awaitable);

  asio::steady_timer durable(ws.get_executor(), asio::steady_timer::time_point::max());
  beast::flat_buffer order;
  std::array<char, 40> reply{};
  for (;;) {
    order.clear();
    co_await ws.async_read(order, asio::use_awaitable);
    if (journal != nullptr) {
      journal->append(order.data(), durable);
      beast::error_code cancelled;
      co_await durable.async_wait(asio::redirect_error(asio::use_awaitable, cancelled));
    }
    asio::buffer_copy(asio::buffer(reply), order.data());
    co_await ws.async_write(asio::buffer(reply), asio::use_awaitable);
  }
}

asio::awaitable<void> accept_all(tcp::acceptor acceptor, Journal* journal) {
  for (;;) {
    tcp::socket socket = co_await acceptor.async_accept(asio::use_awaitable);
    asio::co_spawn(acceptor.get_executor(), serve(std::move(socket), journal), asio::detached);
  }
}

void rethrow(const std::exception_ptr& error) {
  if (error) std::rethrow_exception(error);
}

}  // namespace

int main(int argc, char** argv) try {
  const std::string mode = argc > 2 ? argv[2] : "";
  const bool stores = mode == "group" || mode == "each";
  if (stores ? argc != 4 : mode != "none") {
    std::fputs("usage: floor_server PORT none|group|each [DATABASE]\n", stderr);
    return 2;
  }
  const tcp::endpoint address(asio::ip::address_v4::loopback(),
                              static_cast<unsigned short>(std::stoi(argv[1])));

  asio::io_context io(1);
  std::optional<Journal> journal;
  if (stores) journal.emplace(io, argv[3], mode == "group");

  asio::signal_set signals(io, SIGINT, SIGTERM);
  signals.async_wait([&io](beast::error_code, int) { io.stop(); });
  asio::co_spawn(io, accept_all(tcp::acceptor(io, address), journal ? &*journal : nullptr),
                 rethrow);
  io.run();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "floor_server: %s\n", error.what());
  return 1;
}
