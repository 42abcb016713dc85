#include "server/host/seat_session.hpp"

#include "server/host/live_game.hpp"
#include "server/host/tokens.hpp"

namespace vedette::host {
namespace {

class SeatSession final : public net::Session {
 public:
  SeatSession(Shard& shard, std::string game_id, Client client)
      : shard_(shard), game_id_(std::move(game_id)), client_(client) {}

  ~SeatSession() override {
    if (game_) game_->leave(client_);
  }

  void receive(std::string_view frame, bool text, LiveGame::Done done) override {
    auto decoded = decode(frame, text, client_.encoding);
    auto* message = std::get_if<v1::ClientMessage>(&decoded);
    if (message == nullptr) {
      complain(v1::ERROR_CODE_MALFORMED, std::get<std::string>(std::move(decoded)), done);
    } else if (message->has_hello() && !game_) {
      take_seat(message->hello().token(), std::move(done));
    } else if (message->has_order() && game_) {
      game_->submit(client_, std::move(*message->mutable_order()), std::move(done));
    } else {
      complain(v1::ERROR_CODE_OUT_OF_ORDER,
               game_ ? "this connection already has a seat" : "send a hello before any order",
               done);
    }
  }

 private:
  /// A stranger gets one try for each connection.
  void complain(v1::ErrorCode code, std::string text, const LiveGame::Done& done) {
    if (game_) {
      client_.send(error_message(code, std::move(text)));
    } else {
      client_.dismiss(code, std::move(text));
    }
    done();
  }

  void take_seat(const std::string& token, LiveGame::Done done) {
    using Found = storage::Lookup<std::uint32_t>;
    auto then = [this, done = std::move(done)](const Found& seat) {
      if (seat.failed) {
        client_.dismiss_as_unavailable();
        done();
      } else if (!seat.found) {
        complain(v1::ERROR_CODE_UNAUTHORIZED, "no seat in this game has that token", done);
      } else {
        client_.seat = *seat.found;
        game_ = LiveGame::open(shard_, game_id_);
        game_->join(client_, done);
      }
    };
    shard_.host.journal.find_seat(game_id_, hash_of_token(token),
                                  shard_.here<Found>(std::move(then)));
  }

  Shard& shard_;
  std::string game_id_;
  Client client_;
  std::shared_ptr<LiveGame> game_;
};

}  // namespace

std::unique_ptr<net::Session> open_seat_session(Shard& shard, std::string game_id, net::Peer& peer,
                                                Encoding encoding) {
  return std::make_unique<SeatSession>(shard, std::move(game_id), Client{peer, encoding});
}

}  // namespace vedette::host
