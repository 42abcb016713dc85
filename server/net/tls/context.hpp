#pragma once

#include <memory>
#include <string>

struct ssl_ctx_st;

namespace vedette::tls {

/// One end's keys and terms, for TLS 1.2 or later. Threads may share it.
using Context = std::shared_ptr<ssl_ctx_st>;

/// From PEM files. Throws std::runtime_error, naming the one at fault.
Context server_context(const std::string& certificate_path, const std::string& key_path);

/// It trusts the system's authorities, or those in the file that SSL_CERT_FILE names.
Context client_context();

}  // namespace vedette::tls
