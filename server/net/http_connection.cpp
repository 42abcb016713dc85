#include <array>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/core.h>

#include "server/net/worker.hpp"

namespace vedette::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
using Parser = http::request_parser<http::string_body>;

Request summarise(const http::request_header<>& head) {
  Request request;
  const std::string target(head.target());
  const std::size_t question_mark = target.find('?');
  request.method = head.method_string();
  request.path = target.substr(0, question_mark);
  if (question_mark != std::string::npos) request.query = target.substr(question_mark + 1);
  request.host = head[http::field::host];
  request.origin = head[http::field::origin];
  request.authorization = head[http::field::authorization];
  request.if_none_match = head[http::field::if_none_match];
  if (beast::websocket::is_upgrade(head)) {
    request.subprotocols.emplace();
    const auto [begin, end] = head.equal_range(http::field::sec_websocket_protocol);
    for (auto field = begin; field != end; ++field) {
      for (const auto name : http::token_list(field->value())) {
        request.subprotocols->emplace_back(name);
      }
    }
  }
  return request;
}

/// Joins a repeated header, since a proxy may add its own line or append to the client's.
std::string all_lines_of(const http::request_header<>& head, const char* name) {
  std::string joined;
  const auto [begin, end] = head.equal_range(name);
  for (auto field = begin; field != end; ++field) joined += "," + std::string(field->value());
  return joined;
}

std::string last_forwarded_value(const http::request_header<>& head, const char* name) {
  const std::string lines = all_lines_of(head, name);
  std::string_view list = lines;
  return std::string(take_last_item(list));
}

bool is_protocol_fault(beast::error_code error) {
  return error.category() == make_error_code(http::error::bad_method).category() &&
         error != http::error::end_of_stream && error != http::error::partial_message;
}

bool refuses_a_guess(const Request& request, const Response& response) {
  return response.refuses_a_guess || (response.status == 401 && !request.authorization.empty());
}

template <class Body>
http::response<Body> head_of(const Response& given, bool keep_alive) {
  http::response<Body> response;
  response.result(given.status);
  if (!given.content_type.empty()) response.set(http::field::content_type, given.content_type);
  response.set(http::field::cache_control, "no-store");
  // The browser client sets its clock by this.
  response.set(http::field::date, http_date());
  response.set("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : given.headers) response.set(name, value);
  response.keep_alive(keep_alive);
  return response;
}

class HttpConnection {
 public:
  HttpConnection(Worker& worker, Socket socket, Ticket ticket)
      : worker_(worker),
        ticket_(std::move(ticket)),
        peer_(ticket_.client()),
        stream_(std::move(socket)),
        deadline_(stream_.next_layer()),
        stop_hook_(worker, [this] { begin_shutdown(); }) {
    if (options().tls) stream_.secure_as_server(worker.tls);
  }

  /// Serves one request, and says whether another may follow.
  asio::awaitable<bool> serve_request() {
    Parser parser;
    parser.header_limit(limits().head_bytes);
    // Which limit holds is known only once the request is admitted.
    parser.body_limit(std::numeric_limits<std::uint64_t>::max());
    deadline_.set(time_for_a_head());
    beast::error_code error;
    co_await http::async_read_header(stream_, buffer_, parser,
                                     asio::redirect_error(asio::use_awaitable, error));
    if (error) co_return co_await refuse(error);

    Request request = summarise(parser.get());
    request.has_body = !parser.is_done();
    request.is_secure = options().tls != nullptr;
    if (is_among(peer_, options().proxies)) heed_proxy(parser.get(), request);
    if (ticket_.verdict() != Ticket::Verdict::admitted) {
      co_await write(no_room(), false, false);
      co_return false;
    }
    request.client = text_of(limit_key_of(ticket_.client()));
    Admission admission = worker_.service->admit(request);
    Vetted vetted;
    if (const auto* asked = std::get_if<ReadBody>(&admission); asked != nullptr && asked->vet)
      vetted = co_await from_service<Vetted>(asked->vet);
    if (vetted.refusal) admission = std::move(*vetted.refusal);
    const auto* wanted = std::get_if<ReadBody>(&admission);
    body_limit_ = body_limit_for(wanted);
    if (parser.content_length().value_or(0) > body_limit_.bytes)
      co_return co_await refuse(http::error::body_limit);
    parser.body_limit(body_limit_.bytes);
    if (auto* upgrade = std::get_if<Upgrade>(&admission)) {
      hand_over(Handshake(std::move(parser.get().base())), std::move(*upgrade));
      co_return false;
    }
    if (wanted != nullptr) {
      error = co_await read_body(parser);
      if (error) co_return co_await refuse(error);
      request.body = std::move(parser.get().body());
      const auto ask = [&](auto reply) { worker_.service->answer(request, reply); };
      admission = co_await from_service<Response>(ask);
    }
    vetted.slot.reset();
    if (refuses_a_guess(request, std::get<Response>(admission)))
      co_await sleep_for(worker_, worker_.note_wrong_token(ticket_));
    auto& response = std::get<Response>(admission);
    // HTTP/1.0 has no chunks, so there a body in parts ends with the connection.
    const bool can_mark_the_end = !response.more || parser.get().version() >= 11;
    const bool keep_alive =
        parser.is_done() && parser.keep_alive() && !worker_.stopping && can_mark_the_end;
    const bool head_only = parser.get().method() == http::verb::head;
    if (response.more) {
      co_await write_in_parts(std::move(response), keep_alive, head_only, can_mark_the_end);
    } else {
      co_await write(std::move(response), keep_alive, head_only);
    }
    co_return keep_alive;
  }

 private:
  const ServerOptions& options() const { return worker_.shared.options; }
  const Limits& limits() const { return options().limits; }

  /// `wanted` is null if the body will not be read.
  BodyLimit body_limit_for(const ReadBody* wanted) const {
    const BodyLimit usual = wanted != nullptr && wanted->is_a_module
                                ? BodyLimit{"max-module-bytes", limits().module_bytes}
                                : BodyLimit{"max-body-bytes", limits().body_bytes};
    const BodyLimit own = wanted != nullptr ? wanted->own_limit.value_or(usual) : usual;
    return own.bytes < usual.bytes ? own : usual;
  }

  std::chrono::milliseconds time_to_carry(std::uint64_t bytes) const {
    return limits().request_time * static_cast<std::int64_t>(1 + (bytes >> 23U));
  }

  std::chrono::milliseconds time_for_a_head() {
    if (ticket_.verdict() != Ticket::Verdict::admitted) return limits().closing_time;
    return std::exchange(is_new_, false) ? limits().handshake_time : limits().request_time;
  }

  void heed_proxy(const http::request_header<>& head, Request& request) {
    const Address client =
        client_behind(peer_, all_lines_of(head, "X-Forwarded-For"), options().proxies);
    if (client != peer_) ticket_.charge_to(client);
    const std::string scheme = last_forwarded_value(head, "X-Forwarded-Proto");
    if (!scheme.empty()) request.is_secure = scheme == "https" || scheme == "wss";
    const std::string host = last_forwarded_value(head, "X-Forwarded-Host");
    if (!host.empty()) request.host = host;
  }

  Response no_room() const {
    if (ticket_.verdict() == Ticket::Verdict::server_is_full) {
      return worker_.service->refusal(
          503, worker_.enforce("max-connections", limits().connections,
                               "the server is full; try again later", ticket_));
    }
    return worker_.service->refusal(
        429, worker_.enforce("max-connections-per-address", limits().connections_per_address,
                             "your address has too many connections; close some", ticket_));
  }

  /// At shutdown a pending response is still sent: it may be the only copy of a new game's tokens.
  void begin_shutdown() {
    if (!answering_) deadline_.set(std::chrono::milliseconds(100));
  }

  asio::awaitable<beast::error_code> read_body(Parser& parser) {
    deadline_.set(time_to_carry(parser.content_length().value_or(0)));
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      static constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(stream_, asio::buffer(go_on), asio::use_awaitable);
    }
    beast::error_code error;
    co_await http::async_read(stream_, buffer_, parser,
                              asio::redirect_error(asio::use_awaitable, error));
    co_return error;
  }

  /// Calls `ask(reply)`, and waits for the service to call `reply`.
  template <class Result, class Ask>
  asio::awaitable<Result> from_service(const Ask& ask) {
    answering_ = true;
    deadline_.clear();
    Signal answered(worker_.io);
    Result result;
    ask([&](Result given) {
      result = std::move(given);
      answered.raise();
    });
    co_await answered.wait();
    answering_ = false;
    co_return result;
  }

  asio::awaitable<bool> refuse(beast::error_code error) {
    if (!is_protocol_fault(error)) co_return false;
    unsigned status = 400;
    std::string reason = "this is not valid HTTP: " + error.message();
    if (error == http::error::body_limit) {
      status = 413;
      reason = worker_.enforce(body_limit_.name, body_limit_.bytes, "the body is over the limit",
                               ticket_);
    } else if (error == http::error::header_limit) {
      status = 431;
      reason = worker_.enforce("max-head-bytes", limits().head_bytes,
                               "the headers are over the limit", ticket_);
    }
    co_await write(worker_.service->refusal(status, reason), false, false);
    co_return false;
  }

  void allow_time_to_write(std::size_t bytes = 0) {
    deadline_.set(worker_.stopping ? limits().closing_time : time_to_carry(bytes));
  }

  asio::awaitable<void> write(Response given, bool keep_alive, bool head_only) {
    auto response = head_of<http::string_body>(given, keep_alive);
    if (given.status != 304) response.content_length(given.body.size());
    if (!head_only) response.body() = std::move(given.body);
    allow_time_to_write(response.body().size());
    co_await http::async_write(stream_, response, asio::use_awaitable);
    if (!keep_alive) co_await linger();
  }

  asio::awaitable<void> write_in_parts(Response given, bool keep_alive, bool head_only,
                                       bool is_chunked) {
    auto response = head_of<http::empty_body>(given, keep_alive);
    response.chunked(is_chunked);
    http::response_serializer<http::empty_body> head(response);
    allow_time_to_write();
    co_await http::async_write_header(stream_, head, asio::use_awaitable);
    for (std::optional<std::string> part = std::move(given.body); !head_only;) {
      // Without its last chunk, the client can tell that the body was cut short.
      if (!part) throw boost::system::system_error(asio::error::connection_aborted);
      const bool is_the_end = part->empty();
      if (is_chunked) part = fmt::format("{:x}\r\n{}\r\n", part->size(), *part);
      allow_time_to_write();
      co_await asio::async_write(stream_, asio::buffer(*part), asio::use_awaitable);
      if (is_the_end) break;
      part.reset();
      if (!worker_.stopping) part = co_await from_service<std::optional<std::string>>(given.more);
    }
    if (!keep_alive) co_await linger();
  }

  /// Closing with input unread would reset the connection, and the client might lose the answer.
  asio::awaitable<void> linger() {
    stream_.end_output();
    deadline_.set(limits().closing_time);
    std::array<char, 4096> unwanted{};
    beast::error_code error;
    while (!error) {
      co_await stream_.next_layer().async_read_some(
          asio::buffer(unwanted), asio::redirect_error(asio::use_awaitable, error));
    }
  }

  /// Moves the socket to the thread that its key belongs to, so that a game needs no lock.
  void hand_over(Handshake handshake, Upgrade upgrade) {
    const auto& workers = worker_.shared.workers;
    Worker& owner = *workers[thread_for(upgrade.key, workers.size())];
    deadline_.clear();
    stream_.move_to(owner.io);
    spawn(owner, serve_websocket(owner, std::move(stream_), std::move(ticket_),
                                 std::move(handshake), std::move(upgrade)));
  }

  Worker& worker_;
  Ticket ticket_;
  Address peer_;
  tls::Stream stream_;
  beast::flat_buffer buffer_;
  Deadline deadline_;
  StopHook stop_hook_;
  bool is_new_ = true;
  bool answering_ = false;
  BodyLimit body_limit_{"max-body-bytes", 0};
};

}  // namespace

asio::awaitable<void> serve_http(Worker& worker, Socket socket, Ticket ticket) {
  socket.set_option(asio::ip::tcp::no_delay(true));
  HttpConnection connection(worker, std::move(socket), std::move(ticket));
  bool keep_alive = true;
  while (keep_alive && !worker.stopping) keep_alive = co_await connection.serve_request();
}

}  // namespace vedette::net
