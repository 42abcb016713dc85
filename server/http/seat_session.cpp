#include "server/http/seat_session.hpp"

#include "server/game/live_game.hpp"
#include "server/session/admission.hpp"
#include "server/session/tokens.hpp"

namespace vedette::host {
namespace {

class SeatSession final : public net::Session {
 public:
  SeatSession(Shard& shard, std::string game_id, Client client)
      : shard_(shard), game_id_(std::move(game_id)), client_(std::move(client)) {
    ++shard_.host.metrics.open_sockets;
  }

  ~SeatSession() override {
    --shard_.host.metrics.open_sockets;
    if (game_) game_->leave(client_);
  }

  void receive(std::string_view frame, bool text, LiveGame::Done done) override {
    const std::uint64_t nesting = shard_.host.settings.limits.nesting;
    if (nests_deeper(frame, text ? Encoding::json : Encoding::binary, nesting)) {
      complain(v1::ERROR_CODE_MALFORMED,
               shard_.host.enforce("max-nesting", nesting, "the frame nests too deeply"), done);
      return;
    }
    auto decoded = decode(frame, text, client_.encoding);
    auto* message = std::get_if<v1::ClientMessage>(&decoded);
    if (message == nullptr) {
      complain(v1::ERROR_CODE_MALFORMED, std::get<std::string>(std::move(decoded)), done);
    } else if (message->has_hello() && !game_) {
      authenticate(std::move(*message), std::move(done));
    } else if (!message->has_hello() && game_) {
      game_->handle(client_, std::move(*message), std::move(done));
    } else {
      complain(v1::ERROR_CODE_OUT_OF_ORDER,
               game_ ? "this connection already has a seat" : "send a hello before anything else",
               done);
    }
  }

 private:
  /// Sends the error. A client that is not yet in a game is also disconnected, so it gets one try.
  void complain(v1::ErrorCode code, std::string text, const LiveGame::Done& done) {
    if (game_) {
      client_.send(error_message(code, std::move(text)));
    } else {
      client_.dismiss(code, std::move(text));
    }
    done();
  }

  using Found = storage::Lookup<std::uint32_t>;

  template <class Then>
  void find_holder(const std::string& token, Then then) {
    shard_.host.journal.find_holder(game_id_, hash_of_token(token),
                                    shard_.here<Found>(std::move(then)));
  }

  /// Loads the game only for a known token. The game then checks the hello again itself.
  void authenticate(v1::ClientMessage message, LiveGame::Done done) {
    hello_ = std::move(message);
    find_holder(hello_.hello().token(), [this, done = std::move(done)](const Found& first) {
      if (first.found || first.failed || hello_.hello().new_token().empty()) {
        enter(first, done);
      } else {
        find_holder(hello_.hello().new_token(),
                    [this, done](const Found& second) { enter(second, done); });
      }
    });
  }

  void enter(const Found& holder, const LiveGame::Done& done) {
    if (holder.failed) {
      client_.dismiss_as_unavailable();
      done();
    } else if (!holder.found) {
      client_.peer.note_wrong_token();
      complain(v1::ERROR_CODE_UNAUTHORIZED, std::string(unknown_token), done);
    } else {
      game_ = LiveGame::open(shard_, game_id_);
      game_->handle(client_, std::move(hello_), done);
    }
  }

  Shard& shard_;
  std::string game_id_;
  Client client_;
  v1::ClientMessage hello_;
  std::shared_ptr<LiveGame> game_;
};

}  // namespace

std::unique_ptr<net::Session> open_seat_session(Shard& shard, const net::Upgrade& upgrade,
                                                net::Peer& peer) {
  return std::make_unique<SeatSession>(
      shard, upgrade.key,
      Client{peer, upgrade.text ? Encoding::json : Encoding::binary, upgrade.site, {}});
}

}  // namespace vedette::host
