#include "server/http/map_picture.hpp"

#include "rules/formats/map/picture_tiles.hpp"
#include "server/game/packing.hpp"
#include "server/game/store_failure.hpp"
#include "server/game/stored_pictures.hpp"
#include "server/http/responses.hpp"

namespace vedette::host {
namespace {

using FoundFile = std::optional<std::string>;
using SharedFile = std::shared_ptr<const std::string>;

constexpr std::size_t bytes_in_a_part = 1U << 20U;

/// Nothing if it is missing or damaged.
Task<FoundFile> find_file(const Transfer& transfer, std::string name) {
  auto lookup = co_await transfer.shard.look_up<std::string>(
      [&](auto reply) { transfer.shard.host.journal.find_file(transfer.game_id, name, reply); });
  if (lookup.damage) co_return std::nullopt;
  co_return found_by(std::move(lookup));
}

/// For a game that was restored, or was stored with its picture inside its scenario.
Task<std::string> make_map_file(Transfer& transfer) {
  const AsyncMutex::Lock turn = co_await transfer.take_turn();
  const storage::StoredGame stored = co_await load_game(transfer, storage::From::opening_alone);
  storage::Files files = co_await transfer.shard.on_pool([&] {
    const auto setup = parse_record<record::Setup>(stored.setup);
    return files_of(transfer.game_id, *transfer.shard.host.scenarios.scenario_for(setup));
  });
  std::string description = files.at(name_of_map_file(transfer.game_id));
  // The description's name sorts after every id, so it is kept only once the picture is.
  co_await keep_files(transfer.shard, transfer.game_id, std::move(files));
  co_await transfer.hide_work();
  co_return description;
}

Task<FoundFile> find_whole_picture(Transfer& transfer, const std::string& id) {
  FoundFile whole = co_await find_file(transfer, id);
  if (whole) co_return whole;
  co_await make_map_file(transfer);
  co_return co_await find_file(transfer, id);
}

/// Null if it is missing or damaged.
Task<SharedFile> share_whole_picture(Transfer& transfer, const std::string& id) {
  const AsyncMutex::Lock turn = co_await transfer.shard.map_loading.lock();
  auto& being_sent = transfer.shard.maps_being_sent;
  std::erase_if(being_sent, [](const auto& each) { return each.second.expired(); });
  if (SharedFile shared = being_sent[id].lock()) co_return shared;
  FoundFile whole = co_await find_whole_picture(transfer, id);
  if (!whole) co_return nullptr;
  const auto shared = std::make_shared<const std::string>(std::move(*whole));
  being_sent[id] = shared;
  co_return shared;
}

void send_in_parts(const SharedFile& file, net::Response& response) {
  response.body = file->substr(0, bytes_in_a_part);
  if (file->size() <= bytes_in_a_part) return;
  const auto sent = std::make_shared<std::size_t>(bytes_in_a_part);
  response.more = [file, sent](const net::TakePart& take) {
    std::string part = file->substr(*sent, bytes_in_a_part);
    *sent += part.size();
    take(std::move(part));
  };
}

/// Cuts and keeps all the tiles, unless that was done while it waited.
Task<FoundFile> cut_tile(Transfer& transfer, const std::string& id, const std::string& name) {
  // A large scan takes hundreds of megabytes to cut, so a shard cuts one at a time.
  const AsyncMutex::Lock turn = co_await transfer.shard.tile_cutting.lock();
  FoundFile tile = co_await find_file(transfer, name);
  if (tile) co_return tile;
  const FoundFile whole = co_await find_whole_picture(transfer, id);
  if (!whole) co_return std::nullopt;
  storage::Files tiles = co_await transfer.shard.on_pool([&] {
    storage::Files named;
    for (auto& [each, jpeg] : tiles_of(*whole)) named[name_of_tile(id, each)] = std::move(jpeg);
    return named;
  });
  // An empty tile records that the picture cannot be decoded.
  tile = tiles[name];
  co_await keep_files(transfer.shard, transfer.game_id, std::move(tiles));
  co_return tile;
}

Task<FoundFile> find_tile(Transfer& transfer, const record::PictureFile& picture,
                          const std::string& tile) {
  if (std::ranges::count(tile_names(picture.width(), picture.height()), tile) == 0)
    co_return std::nullopt;
  const std::string name = name_of_tile(picture.id(), tile);
  FoundFile found = co_await find_file(transfer, name);
  if (!found) found = co_await cut_tile(transfer, picture.id(), name);
  co_return found;
}

}  // namespace

Task<net::Response> send_map_picture(Transfer& transfer, const std::string& tile,
                                     const std::string& if_none_match) {
  // A game's picture never changes.
  const std::string tag = '"' + transfer.game_id + '"';
  net::Response response;
  response.headers = {{"Cache-Control", "private, max-age=31536000, immutable"}, {"ETag", tag}};
  if (if_none_match.find(tag) != std::string::npos) {
    response.status = 304;
    co_return response;
  }
  FoundFile description = co_await find_file(transfer, name_of_map_file(transfer.game_id));
  if (!description) description = co_await make_map_file(transfer);
  const auto picture = parse_record<record::PictureFile>(*description);
  if (picture.id().empty())
    co_return error_response(404, v1::ERROR_CODE_NOT_FOUND, "this game's map has no picture");
  SharedFile bytes;
  if (tile.empty()) {
    bytes = co_await share_whole_picture(transfer, picture.id());
  } else if (FoundFile found = co_await find_tile(transfer, picture, tile)) {
    bytes = std::make_shared<const std::string>(std::move(*found));
  }
  if (!bytes || bytes->empty()) {
    co_return error_response(404, v1::ERROR_CODE_NOT_FOUND,
                             "the map's picture has no such tile, or is damaged");
  }
  response.content_type = tile.empty() ? picture.media_type() : "image/jpeg";
  send_in_parts(bytes, response);
  co_return response;
}

}  // namespace vedette::host
