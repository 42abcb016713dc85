#pragma once

#include <string>

#include "server/net/service.hpp"
#include "server/session/codec.hpp"

namespace vedette::host {

inline net::Response text_response(std::string text) {
  return {200, "text/plain; charset=utf-8", std::move(text), {}};
}

inline net::Response json_response(unsigned status, const google::protobuf::Message& body) {
  return {status, "application/json", encode(body, Encoding::json) + "\n", {}};
}

inline net::Response empty_response() {
  return {200, "application/json", "{}\n", {}};
}

inline net::Response error_response(unsigned status, v1::ErrorCode code, std::string text) {
  return json_response(status, error_message(code, std::move(text)));
}

/// `token` is what the caller should have sent, as in "ADMIN_TOKEN".
inline net::Response unauthorized_response(const std::string& token) {
  net::Response response = error_response(401, v1::ERROR_CODE_UNAUTHORIZED,
                                          "this needs the header Authorization: Bearer " + token);
  response.headers.emplace_back("WWW-Authenticate", "Bearer");
  return response;
}

}  // namespace vedette::host
