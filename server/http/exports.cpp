#include "server/http/exports.hpp"

#include "rules/umpire/transcript.hpp"
#include "server/game/game_file.hpp"
#include "server/game/stored_pictures.hpp"
#include "server/session/codec.hpp"

namespace vedette::host {
namespace {

class TranscriptStream final : public ExportStream {
 public:
  TranscriptStream(const Game& game, Asker asker, StoredHistory history)
      : scenario_(game.shared_scenario()),
        parameters_(game.parameters()),
        history_(std::move(history)) {
    for (const SeatIndex seat : seats_in_export(game, asker))
      seats_.emplace_back(seat, game.knowledge(seat).sequence());
  }

  void read() override {
    const auto [seat, last] = seats_.at(seats_done_);
    page_ = transcript_page(*scenario_, parameters_, history_, seat, question_, last);
  }

  std::string write() override {
    // Each page is written as a Transcript of its own, and then trimmed so that they join up.
    constexpr std::string_view start_of_updates = R"({"updates":[)";
    constexpr std::string_view end_of_updates = "]}";
    const bool is_first_page = question_.after() == 0;
    const bool has_more = page_.more();
    page_.clear_more();
    if (!is_first_page) page_.clear_seat();
    std::string json = encode(page_, Encoding::json);
    if (is_first_page) {
      json.insert(0, seats_done_ == 0 ? R"({"transcripts":[)" : ",");
    } else {
      json.replace(0, start_of_updates.size(), ",");
    }
    if (has_more) {
      question_.set_after(page_.updates().rbegin()->sequence());
      json.resize(json.size() - end_of_updates.size());
      return json;
    }
    question_.clear_after();
    ++seats_done_;
    return is_finished() ? json + "]}\n" : json;
  }

  bool is_finished() const override { return seats_done_ == seats_.size(); }

 private:
  std::shared_ptr<const Scenario> scenario_;
  GameParameters parameters_;
  StoredHistory history_;
  /// Each with its last sequence.
  std::vector<std::pair<SeatIndex, std::uint64_t>> seats_;
  std::size_t seats_done_ = 0;
  v1::AskReplay question_;
  v1::Transcript page_;
};

class RecordStream final : public ExportStream {
 public:
  RecordStream(const std::string& game_id, record::Setup setup, StoredHistory history)
      : history_(std::move(history)), pictures_left_(picture_ids_in(setup)) {
    part_.set_game_id(game_id);
    *part_.mutable_setup() = std::move(setup);
    *part_.mutable_opening() = history_.checkpoint_by(0).second;
  }

  void read() override {
    std::size_t bytes = 0;
    while (bytes < page_of_updates_bytes && position_ < history_.length())
      bytes += (*part_.add_entries() = history_.entry(++position_)).ByteSizeLong();
    for (; bytes < page_of_updates_bytes && !pictures_left_.empty(); pictures_left_.pop_back()) {
      record::PictureBytes& picture = *part_.add_pictures();
      picture.set_id(pictures_left_.back());
      picture.set_data(history_.picture(picture.id()));
      bytes += picture.data().size();
    }
  }

  std::string write() override {
    const record::Archive part = std::exchange(part_, {});
    return is_finished() ? file_.finish(part) : file_.add(part);
  }

  bool is_finished() const override {
    return position_ == history_.length() && pictures_left_.empty();
  }

 private:
  StoredHistory history_;
  std::vector<std::string> pictures_left_;
  std::uint64_t position_ = 0;
  record::Archive part_;
  ArchiveWriter file_;
};

}  // namespace

std::unique_ptr<ExportStream> stream_transcripts(const Game& game, Asker asker,
                                                 StoredHistory history) {
  return std::make_unique<TranscriptStream>(game, asker, std::move(history));
}

std::unique_ptr<ExportStream> stream_record(const std::string& game_id, record::Setup setup,
                                            StoredHistory history) {
  return std::make_unique<RecordStream>(game_id, std::move(setup), std::move(history));
}

}  // namespace vedette::host
