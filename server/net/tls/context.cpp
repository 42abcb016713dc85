#include "server/net/tls/context.hpp"

#include <stdexcept>
#include <system_error>

#include <openssl/err.h>
#include <openssl/ssl.h>

namespace vedette::tls {
namespace {

Context new_context(const SSL_METHOD* method) {
  Context context(SSL_CTX_new(method), SSL_CTX_free);
  if (!context) throw std::runtime_error("cannot start OpenSSL");
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  // HTTP and WebSocket messages are self-delimiting, so truncation is detected anyway.
  SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION | SSL_OP_IGNORE_UNEXPECTED_EOF);
  SSL_CTX_set_mode(context.get(), SSL_MODE_RELEASE_BUFFERS);
  return context;
}

[[noreturn]] void refuse_file(const std::string& path, const char* wanted) {
  const unsigned long error = ERR_get_error();
  ERR_clear_error();
  throw std::runtime_error(path + ": " +
                           (ERR_SYSTEM_ERROR(error)
                                ? std::generic_category().message(ERR_GET_REASON(error))
                                : std::string("this is not ") + wanted));
}

}  // namespace

Context server_context(const std::string& certificate_path, const std::string& key_path) {
  Context context = new_context(TLS_server_method());
  // Otherwise OpenSSL would prompt for a passphrase on the terminal.
  SSL_CTX_set_default_passwd_cb(context.get(), [](char*, int, int, void*) { return 0; });
  if (SSL_CTX_use_certificate_chain_file(context.get(), certificate_path.c_str()) != 1) {
    refuse_file(certificate_path, "a usable certificate in PEM");
  }
  if (SSL_CTX_use_PrivateKey_file(context.get(), key_path.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context.get()) != 1) {
    refuse_file(key_path, "the certificate's private key, in PEM and with no passphrase");
  }
  return context;
}

Context client_context() {
  Context context = new_context(TLS_client_method());
  SSL_CTX_set_default_verify_paths(context.get());
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  return context;
}

}  // namespace vedette::tls
