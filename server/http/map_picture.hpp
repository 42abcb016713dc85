#pragma once

#include "server/http/transfer.hpp"
#include "server/net/service.hpp"

namespace vedette::host {

/// The whole picture, or with a `tile` that part of it.
Task<net::Response> send_map_picture(Transfer& transfer, const std::string& tile,
                                     const std::string& if_none_match);

}  // namespace vedette::host
