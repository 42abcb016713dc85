#include "server/http/players.hpp"

#include "server/http/origins.hpp"
#include "server/http/responses.hpp"
#include "server/players/accounts.hpp"

namespace vedette::host {
namespace {

constexpr std::int64_t players_per_page = 200;

v1::ListedPlayer listing_of(const Account& account) {
  v1::ListedPlayer listed;
  listed.set_id(account.id);
  listed.set_name(account.name);
  listed.set_is_invited(account.data.is_invited());
  listed.set_added_ms(account.data.added_ms());
  return listed;
}

}  // namespace

Task<net::Response> list_players(const Call& call) {
  const std::string after = call.request.query.substr(call.request.query.find('=') + 1);
  const auto stored = co_await read_players(call.shard, [&](storage::PlayerTables& tables) {
    return tables.list_players(after, players_per_page + 1);
  });
  v1::PlayerList list;
  for (const storage::StoredPlayer& each : stored) {
    list.set_more(list.players_size() == players_per_page);
    if (!list.more()) *list.add_players() = listing_of(Account(each));
  }
  co_return json_response(200, list);
}

Task<net::Response> change_player(const Call& call) {
  const auto form = form_in<v1::ListedPlayer>(call);
  const auto change = [&](Account& account) { account.data.set_is_invited(form.is_invited()); };
  const Account account = co_await change_account_by_id(call.shard, call.id, change);
  co_return json_response(200, listing_of(account));
}

Task<net::Response> delete_player(const Call& call) {
  for (bool is_deleted = false; !is_deleted;) {
    const std::optional<Account> account = co_await account_by_id(call.shard, call.id);
    if (!account) throw Denied(404, "there is no such player");
    is_deleted = co_await delete_account(call.shard, *account);
  }
  co_return empty_response();
}

Task<net::Response> invite_to_start(const Call& call) {
  if (call.shard.host.settings.who_may_start != v1::WHO_MAY_START_INVITED)
    throw Denied(409, "invitations are for a server that runs with --who-may-start invited");
  Account holder;
  v1::Code code = holder.issue(record::SECRET_KIND_INVITATION);
  code.set_url(site_of(call.request) + "/#" + code.code());
  co_await save_account(call.shard, holder);
  co_return json_response(200, code);
}

}  // namespace vedette::host
