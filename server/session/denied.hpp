#pragma once

#include <stdexcept>
#include <string>

#include "vedette/v1/connection.pb.h"

namespace vedette::host {

/// An HTTP request is refused, for a reason that its sender may be told.
struct Denied : std::runtime_error {
  Denied(unsigned its_status, const std::string& reason)
      : std::runtime_error(reason), status(its_status) {}

  v1::ErrorCode code() const {
    switch (status) {
      case 400: return v1::ERROR_CODE_MALFORMED;
      case 401: return v1::ERROR_CODE_UNAUTHORIZED;
      case 404: return v1::ERROR_CODE_NOT_FOUND;
      case 429:
      case 503: return v1::ERROR_CODE_UNAVAILABLE;
      case 507: return v1::ERROR_CODE_TOO_LARGE;
      default: return v1::ERROR_CODE_FORBIDDEN;
    }
  }

  unsigned status;
};

/// A token or a code in the request's body is wrong. It counts as a guess, though it is no 401,
/// which would mean that the device is signed out.
struct WrongCode : Denied {
  explicit WrongCode(const std::string& reason) : Denied(403, reason) {}
};

}  // namespace vedette::host
