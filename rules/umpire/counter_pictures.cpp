#include "rules/umpire/counter_pictures.hpp"

#include <set>

namespace vedette {
namespace {

constexpr std::size_t full_reply_bytes = 512U << 10U;

/// It reads nothing but the view, so not even its time says whether a picture exists.
void keep_those_in(const Knowledge& view, std::set<std::string_view>& ids) {
  std::set<std::string_view> shown;
  const auto note = [&](const std::string& id) {
    if (auto wanted = ids.extract(id)) shown.insert(std::move(wanted));
  };
  const auto note_own = [&](const auto& units) {
    for (const auto& unit : units) {
      for (const v1::Face& face : unit.faces()) note(face.picture());
    }
  };
  const auto note_seen = [&](const v1::Contents& contents) {
    for (const v1::SeenUnit& unit : contents.units()) note(unit.picture());
  };
  note_own(view.units());
  for (const v1::Edit& edit : view.edits()) note_own(edit.before());
  for (const KnownContact& contact : view.contacts()) note_seen(contact.message().contents());
  for (const KnownContact& mark : view.last_known()) note_seen(mark.message().contents());
  for (const v1::Enclosure& enclosure : view.post().enclosures()) {
    for (const v1::LastKnown& mark : enclosure.marks()) note_seen(mark.contact().contents());
  }
  for (const v1::Notice& notice : view.log()) {
    note_seen(notice.shown().contents());
    note_seen(notice.combat().enemy());
  }
  ids = std::move(shown);
}

}  // namespace

v1::Pictures counter_pictures(const Scenario& scenario, const History* history,
                              const Knowledge* view, const v1::AskPictures& question) {
  std::set<std::string_view> allowed(question.ids().begin(), question.ids().end());
  if (view != nullptr) keep_those_in(*view, allowed);
  v1::Pictures answer;
  std::size_t bytes = 0;
  for (const std::string& id : question.ids()) {
    if (allowed.erase(id) == 0) continue;
    const PictureFile* file = scenario.find_picture(id);
    if (file == nullptr || std::max(file->width, file->height) > longest_face_side) continue;
    answer.set_more(bytes >= full_reply_bytes);
    if (answer.more()) break;
    std::string data =
        file->bytes.empty() && history != nullptr ? history->picture(id) : file->bytes;
    if (data.empty()) continue;
    bytes += data.size();
    v1::CounterPicture& picture = *answer.add_pictures();
    picture.set_id(id);
    picture.set_media_type(file->media_type);
    picture.set_data(std::move(data));
  }
  return answer;
}

}  // namespace vedette
