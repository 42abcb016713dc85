#include "server/http/game_request.hpp"

#include <algorithm>
#include <memory>
#include <new>

#include <curl/curl.h>

namespace vedette::host {
namespace {

std::string form_decoded(std::string_view value) {
  std::string text(value);
  std::ranges::replace(text, '+', ' ');
  int length = 0;
  const std::unique_ptr<char, void (*)(void*)> decoded(
      curl_easy_unescape(nullptr, text.c_str(), static_cast<int>(text.size()), &length), curl_free);
  if (!decoded) throw std::bad_alloc();
  return {decoded.get(), static_cast<std::size_t>(length)};
}

}  // namespace

std::optional<GameRequest> parse_game_request(std::string_view query) {
  GameRequest request;
  while (!query.empty()) {
    const std::string_view part = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(query.size(), part.size() + 1));
    const std::string value = form_decoded(part.substr(part.find('=') + 1));
    if (part == "referee=none") {
      request.refereed = false;
    } else if (part.starts_with("bot=")) {
      request.bots.insert(value);
    } else if (part.starts_with("scenario=") && !request.scenario) {
      request.scenario = value;
    } else {
      return std::nullopt;
    }
  }
  return request;
}

}  // namespace vedette::host
