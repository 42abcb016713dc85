#pragma once

// The web client, which is built into the program.

#include <span>
#include <string_view>

#include "server/net/service.hpp"

namespace vedette::host {

struct WebFile {
  std::string_view path;
  std::string_view content_type;
  std::string_view bytes;
};

/// The build writes this. The first is the page, and the name of each other holds its hash.
std::span<const WebFile> web_files();

/// The same for the lobby and for every game, so that it does not say which games exist.
net::Response web_page();
bool is_web_asset(std::string_view path);
/// For a path that is one.
net::Response web_asset(std::string_view path);

}  // namespace vedette::host
