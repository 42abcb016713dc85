#include "server/game/stored_pictures.hpp"

#include "server/game/host.hpp"

namespace vedette::host {
namespace {

constexpr std::size_t bytes_in_one_commit = 1U << 20U;

storage::Files take_a_batch(storage::Files& files) {
  storage::Files batch;
  for (std::size_t bytes = 0; !files.empty() && bytes < bytes_in_one_commit;) {
    bytes += files.begin()->second.size();
    batch.insert(files.extract(files.begin()));
  }
  return batch;
}

}  // namespace

std::string name_of_map_file(const std::string& game_id) {
  return "map of " + game_id;
}

std::string name_of_tile(const std::string& picture_id, const std::string& tile) {
  return picture_id + "/" + tile;
}

storage::Files files_of(const std::string& game_id, const Scenario& scenario) {
  storage::Files files;
  for (const PictureFile& picture : scenario.pictures) {
    if (!picture.bytes.empty()) files.try_emplace(picture.id, picture.bytes);
  }
  files[name_of_map_file(game_id)] =
      scenario.picture ? record_of(*scenario.find_picture(scenario.picture->id)).SerializeAsString()
                       : "";
  return files;
}

storage::Files files_of(const record::Archive& archive) {
  storage::Files files;
  for (const record::PictureBytes& picture : archive.pictures()) {
    // One that was lost is left out, and play goes on without it.
    if (picture.data().empty()) continue;
    // Games share a file by its name, so a wrong one would spoil another game's.
    if (picture_id_of(picture.data()) != picture.id())
      throw std::runtime_error("one of its pictures is damaged");
    files[picture.id()] = picture.data();
  }
  return files;
}

std::vector<std::string> picture_ids_in(const record::Setup& setup) {
  std::vector<std::string> ids;
  for (const record::PictureFile& picture : setup.pictures()) ids.push_back(picture.id());
  ids.erase(std::ranges::unique(ids).begin(), ids.end());
  return ids;
}

Task<bool> keep_files(Shard& shard, std::string game_id, storage::Files files) {
  while (!files.empty()) {
    const storage::Outcome outcome = co_await shard.reply_to<storage::Outcome>(
        [&](auto reply) { shard.host.journal.keep_files(game_id, take_a_batch(files), reply); });
    if (outcome != storage::Outcome::committed) co_return false;
  }
  co_return true;
}

}  // namespace vedette::host
