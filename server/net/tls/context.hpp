#pragma once

#include <memory>
#include <string>

struct ssl_ctx_st;

namespace vedette::tls {

/// A client's or server's keys and settings, for TLS 1.2 or later. Threads may share it.
using Context = std::shared_ptr<ssl_ctx_st>;

/// Loads PEM files. Throws std::runtime_error, naming the bad file.
Context server_context(const std::string& certificate_path, const std::string& key_path);

/// Trusts the system's certificate authorities, or those in the file that SSL_CERT_FILE names.
Context client_context();

}  // namespace vedette::tls
