#include "server/net/tls/stream.hpp"

#include <functional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/websocket/teardown.hpp>
#include <openssl/err.h>
#include <openssl/ssl.h>

namespace vedette::tls {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using Socket = Stream::Socket;

constexpr std::size_t record_bytes = 16U << 10U;

/// Each error value is an X.509 verification result, or `failure`.
struct Errors final : boost::system::error_category {
  static constexpr int failure = -1;

  const char* name() const noexcept override { return "TLS"; }
  std::string message(int value) const override {
    if (value == failure) return "TLS failed";
    return std::string("its certificate is not trusted: ") + X509_verify_cert_error_string(value);
  }
};

error_code error_for(SSL* session, int status) {
  static const Errors errors;
  if (status == SSL_ERROR_NONE) return {};
  if (status == SSL_ERROR_ZERO_RETURN) return asio::error::eof;
  if (status == SSL_ERROR_SYSCALL) return asio::error::connection_reset;
  const auto verdict = static_cast<int>(SSL_get_verify_result(session));
  return {verdict == X509_V_OK ? Errors::failure : verdict, errors};
}

int read_socket(BIO* bio, char* data, std::size_t size, std::size_t* count) {
  error_code error;
  *count = static_cast<Socket*>(BIO_get_data(bio))->read_some(asio::buffer(data, size), error);
  BIO_clear_retry_flags(bio);
  if (error == asio::error::would_block) BIO_set_retry_read(bio);
  if (error == asio::error::eof) BIO_set_flags(bio, BIO_FLAGS_IN_EOF);
  return error ? 0 : 1;
}

int write_socket(BIO* bio, const char* data, std::size_t size, std::size_t* count) {
  error_code error;
  *count = static_cast<Socket*>(BIO_get_data(bio))->write_some(asio::buffer(data, size), error);
  BIO_clear_retry_flags(bio);
  if (error == asio::error::would_block) BIO_set_retry_write(bio);
  return error ? 0 : 1;
}

long control_socket(BIO* bio, int command, long /*number*/, void* /*pointer*/) {
  const bool has_ended = BIO_test_flags(bio, BIO_FLAGS_IN_EOF) != 0;
  return command == BIO_CTRL_FLUSH || (command == BIO_CTRL_EOF && has_ended) ? 1 : 0;
}

/// A BIO over the Asio socket. OpenSSL must not hold the descriptor itself: once closed, its number
/// may be reused for another player's socket. OpenSSL would also raise SIGPIPE.
const BIO_METHOD* through_asio() {
  static const BIO_METHOD* const method = [] {
    BIO_METHOD* made = BIO_meth_new(BIO_get_new_index() | BIO_TYPE_SOURCE_SINK, "Asio socket");
    BIO_meth_set_read_ex(made, read_socket);
    BIO_meth_set_write_ex(made, write_socket);
    BIO_meth_set_ctrl(made, control_socket);
    return made;
  }();
  return method;
}

/// Wraps a type-erased handler in a lambda, to hide its executor, which Asio cannot use.
template <class Handler>
auto without_executor(Handler handler) {
  return [handler = std::move(handler)](auto... results) mutable { handler(results...); };
}

}  // namespace

struct Stream::State {
  using Attempt = std::function<int(std::size_t* count)>;

  explicit State(Socket its_socket) : socket(std::move(its_socket)) {}

  void secure(const Context& context) {
    socket.non_blocking(true);
    session.reset(SSL_new(context.get()));
    BIO* const bio = session ? BIO_new(through_asio()) : nullptr;
    if (bio == nullptr) throw std::bad_alloc();
    BIO_set_data(bio, &socket);
    BIO_set_init(bio, 1);
    SSL_set_bio(session.get(), bio, bio);
  }

  /// Retries `attempt` each time the socket is ready for the read or write that OpenSSL wants.
  void retry_until_done(Attempt attempt, Done done) {
    std::size_t count = 0;
    ERR_clear_error();
    const int status = SSL_get_error(session.get(), attempt(&count));
    if (status != SSL_ERROR_WANT_READ && status != SSL_ERROR_WANT_WRITE) {
      asio::post(socket.get_executor(),
                 [done = std::move(done), count,
                  error = error_for(session.get(), status)]() mutable { done(error, count); });
      return;
    }
    Closed again = [this, attempt = std::move(attempt),
                    done = std::move(done)](error_code error) mutable {
      error ? done(error, std::size_t{0}) : retry_until_done(std::move(attempt), std::move(done));
    };
    socket.async_wait(status == SSL_ERROR_WANT_READ ? Socket::wait_read : Socket::wait_write,
                      without_executor(std::move(again)));
  }

  void say_goodbye() const {
    if (session && SSL_is_init_finished(session.get()) == 1) SSL_shutdown(session.get());
  }

  Socket socket;
  std::unique_ptr<SSL, void (*)(SSL*)> session{nullptr, SSL_free};
};

Stream::Stream(Socket socket) : state_(std::make_unique<State>(std::move(socket))) {}
Stream::Stream(Stream&& other) noexcept = default;
Stream::~Stream() = default;

void Stream::secure_as_server(const Context& context) {
  state_->secure(context);
  SSL_set_accept_state(state_->session.get());
}

void Stream::secure_as_client(const Context& context, const std::string& host) {
  state_->secure(context);
  SSL* const session = state_->session.get();
  SSL_set_connect_state(session);
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1) return;
  if (SSL_set1_host(session, host.c_str()) != 1 ||
      SSL_set_tlsext_host_name(session, host.c_str()) != 1) {
    throw std::runtime_error("no certificate could be for that host name");
  }
}

void Stream::move_to(asio::io_context& io) {
  Socket& socket = state_->socket;
  const auto protocol = socket.local_endpoint().protocol();
  socket = Socket(io, protocol, socket.release());
  if (state_->session) socket.non_blocking(true);
}

void Stream::end_output() {
  state_->say_goodbye();
  state_->socket.shutdown(Socket::shutdown_send);
}

void Stream::tear_down(boost::beast::role_type role, Closed closed) {
  state_->say_goodbye();
  boost::beast::websocket::async_teardown(role, state_->socket,
                                          without_executor(std::move(closed)));
}

Socket& Stream::next_layer() {
  return state_->socket;
}

void Stream::read(asio::mutable_buffer buffer, Done done) {
  SSL* const session = state_->session.get();
  if (session == nullptr || buffer.size() == 0) {
    state_->socket.async_read_some(buffer, without_executor(std::move(done)));
    return;
  }
  state_->retry_until_done(
      [=](std::size_t* count) { return SSL_read_ex(session, buffer.data(), buffer.size(), count); },
      std::move(done));
}

void Stream::write(const Pieces& pieces, Done done) {
  SSL* const session = state_->session.get();
  if (session == nullptr || pieces.front().size() == 0) {
    state_->socket.async_write_some(pieces, without_executor(std::move(done)));
    return;
  }
  // Shared, because OpenSSL wants the same address at each attempt.
  const auto record =
      std::make_shared<std::string>(std::min(asio::buffer_size(pieces), record_bytes), '\0');
  asio::buffer_copy(asio::buffer(*record), pieces);
  state_->retry_until_done(
      [=](std::size_t* count) {
        return SSL_write_ex(session, record->data(), record->size(), count);
      },
      std::move(done));
}

}  // namespace vedette::tls
