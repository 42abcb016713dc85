// E-mail, through a real SMTP server on loopback.

#include "server/notices/mail.hpp"

#include <regex>

#include "rules/text/base64.hpp"
#include "tests/server/players/club.hpp"

namespace vedette::test {
namespace {

class MailServer {
 public:
  explicit MailServer(Lines flags = {})
      : process_(std::filesystem::path("tests/support/smtp-server"),
                 with_folder(std::move(flags))) {
    REQUIRE_MESSAGE(eventually([&] { return process_.output().ends_with('\n'); }),
                    process_.errors());
  }

  Lines flags(Lines more = {}) const {
    const std::string said = process_.output();
    const int port = std::stoi(said.substr(said.rfind(' ')));
    more.insert(more.end(), {"--smtp-url", "smtp://127.0.0.1:" + std::to_string(port),
                             "--smtp-from", "vedette@example.org"});
    return more;
  }

  bool has_more() const { return std::filesystem::exists(next_path()); }
  std::string take() {
    REQUIRE(eventually([&] { return has_more(); }));
    std::string mail = read_file(next_path());
    ++taken_;
    return mail;
  }

  /// The link in the next message.
  std::string take_link() {
    const std::string mail = take();
    std::smatch link;
    REQUIRE(std::regex_search(mail, link, std::regex(R"(http\S+#\S+)")));
    return link.str();
  }

  void confirm(const Person& person, const std::string& address) {
    person.change("{'email': '" + address + "'}");
    person.change("{'confirmEmail': '" + take_link() + "'}");
  }

 private:
  Lines with_folder(Lines flags) const {
    flags.push_back(folder_ / ".");
    return flags;
  }
  std::filesystem::path next_path() const {
    return folder_ / (std::to_string(taken_ + 1) + ".eml");
  }

  ScratchFolder folder_;
  Process process_;
  int taken_ = 0;
};

bot::HttpResponse recover(const net::Endpoint& server, const std::string& address) {
  return ask(server, "POST", "/v1/recovery", "", "{'email': '" + address + "'}");
}

TEST_CASE_TEMPLATE("a confirmed address brings a player back, and no answer shows that it is known",
                   Kind, OnSqlite, OnPostgres) {
  MailServer mail;
  const Club club(Kind{}, mail.flags({"--public-url", "https://games.example.org"}));
  CHECK(club.marshal.change("{'email': ' Ney <Ney@example.org> '}").unconfirmed_email() ==
        "Ney@example.org");
  const std::string link = mail.take_link();
  CHECK(link.starts_with("https://games.example.org/#confirm-"));
  const bot::HttpResponse unknown = recover(club.address(), "ney@example.org");
  const std::string confirm = "{'confirmEmail': '" + link + "'}";
  CHECK(club.general.post("/v1/me", confirm).status == 403);
  CHECK(sign_in(club.address(), link).status == 403);
  club.settle();
  CHECK_FALSE(mail.has_more());
  CHECK(club.marshal.change(confirm).email() == "Ney@example.org");
  CHECK(club.marshal.post("/v1/me", confirm).status == 403);

  const bot::HttpResponse known = recover(club.other_address(), "NEY@example.org");
  CHECK(known.status == unknown.status);
  CHECK(known.body == unknown.body);
  const std::string way_back = mail.take_link();
  CHECK(Person(club.address(), sign_in(club.address(), way_back)).me().name() == "Marshal");
  CHECK(sign_in(club.address(), way_back).status == 403);

  // Only someone who reads its mail learns that it is taken.
  CHECK(club.general.change("{'email': 'ney@example.org'}").unconfirmed_email() ==
        "ney@example.org");
  const std::string second = "{'confirmEmail': '" + mail.take_link() + "'}";
  CHECK(club.general.post("/v1/me", second).status == 409);
  recover(club.address(), "ney@example.org");
  const std::string unused = mail.take_link();
  CHECK(club.marshal.change("{'email': ''}").email().empty());
  CHECK(sign_in(club.address(), unused).status == 403);
  CHECK(club.general.change(second).email() == "ney@example.org");
}

TEST_CASE("a code for one address does not confirm the next") {
  MailServer mail;
  const Club club(OnSqlite{}, mail.flags());
  club.marshal.change("{'email': 'own@example.org'}");
  const std::string link = mail.take_link();
  club.marshal.change("{'email': 'gone@example.org'}");
  CHECK(club.marshal.post("/v1/me", "{'confirmEmail': '" + link + "'}").status == 403);
  REQUIRE(eventually([&] { return club.marshal.me().has_failure(); }));
  CHECK(club.marshal.me().failure().reason() == "the mail server answered 550");
}

TEST_CASE("a notice by e-mail keeps a title out of its headers, and is tried again") {
  MailServer mail;
  const Club club(OnSqlite{}, mail.flags());
  mail.confirm(club.general, "busy@example.org");
  club.general.change("{'channel': {'service': 'SERVICE_EMAIL'}}");
  const std::string id =
      club.marshal.start_against(club.general, long_duel("Łódź\nBcc: x@y\n.\n=?a?="));
  club.marshal.visit(id, {"end_phase {}"});
  const std::string message = mail.take();
  const std::string head = message.substr(0, message.find("\r\n\r\n"));
  CHECK(head.starts_with("Delivered-To: busy@example.org\r\nDate: "));
  CHECK_FALSE(contains(head, "Bcc"));
  std::string subject;
  const std::regex word(R"(=\?UTF-8\?B\?([^?]+)\?=)");
  for (std::sregex_iterator each(head.begin(), head.end(), word); each != std::sregex_iterator();
       ++each)
    subject += from_base64(each->str(1)).value();
  CHECK(subject ==
        R"(Vedette: "Łódź Bcc: x@y . =?a?=" with Marshal waits for red (turn 1, movement).)");
  CHECK(contains(message,
                 "\r\nhttp://" + net::authority_of(club.address()) + "/games/" + id + "\r\n"));
}

TEST_CASE("e-mail is limited for each recipient, silently, and for each asker") {
  MailServer mail;
  const Club club(OnPostgres{}, mail.flags({"--max-codes-per-hour", "2"}));
  mail.confirm(club.marshal, "ney@example.org");
  for (const net::Endpoint& node : {club.address(), club.other_address()}) {
    CHECK(recover(node, "ney@example.org").status == 200);
    mail.take();
  }
  CHECK(recover(club.address(), "ney@example.org").status == 200);
  club.general.change("{'email': 'ney@example.org'}");
  mail.take();
  club.general.change("{'email': 'ney@example.org'}");
  CHECK(club.general.post("/v1/me", "{'email': 'other@example.org'}").status == 429);
  CHECK(recover(club.address(), "one@example.org").status == 200);
  CHECK(recover(club.address(), "two@example.org").status == 429);
  club.settle();
  CHECK_FALSE(mail.has_more());
}

TEST_CASE("a mail server is logged in to only over TLS, with a certificate that is trusted") {
  const ScratchFolder folder;
  const std::string pem = folder / "both.pem";
  const std::string command =
      "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext "
      "subjectAltName=IP:127.0.0.1 -keyout $0.key -out $0 && cat $0.key >>$0";
  REQUIRE(Process(std::filesystem::path("/bin/sh"), {"-c", command, pem}).wait() == 0);
  write_file(folder / "password", "\xef\xbb\xbfthe-password\r\n");
  const Lines login{"--smtp-tls",           "required",         "--smtp-user", "vedette",
                    "--smtp-password-file", folder / "password"};
  MailServer secure({"--certificate", pem});
  const MailServer plain;
  const auto failure_with = [&](const MailServer& server) {
    const Club club(OnSqlite{}, server.flags(login));
    club.marshal.change("{'email': 'ney@example.org'}");
    REQUIRE(eventually([&] { return club.marshal.me().has_failure(); }));
    return club.marshal.me().failure().reason();
  };
  CHECK(contains(failure_with(plain), "SSL"));
  CHECK(contains(failure_with(secure), "certificate"));

  Lines words{"SSL_CERT_FILE=" + pem,
              ::secure_getenv("VEDETTE_PROGRAM"),
              "serve",
              "--listen",
              "127.0.0.1:0",
              "--db",
              folder / "games.db"};
  std::ranges::copy(secure.flags(login), std::back_inserter(words));
  const Process trusting(std::filesystem::path("/usr/bin/env"), words);
  REQUIRE(eventually([&] { return contains(trusting.output(), "admin token"); }));
  const std::string said = trusting.output();
  const std::size_t start = said.find("http");
  const Person person(net::parse_server_url(said.substr(start, said.find('\n') - start)).value(),
                      "Ney");
  secure.confirm(person, "ney@example.org");
  CHECK(person.me().email() == "ney@example.org");
}

TEST_CASE("an address that could break a header is refused, and so are settings that are unsafe") {
  for (const char* typed :
       {"a.b+c@example.org", "mailto:a.b+c@example.org", "A <a.b+c@example.org>"})
    CHECK(host::email_address_in(typed) == "a.b+c@example.org");
  for (const char* typed : {"", "a", "a@", "@b", "a@b@c", "a@b, c@d", "a@b\r\nBcc: c@d", "a b@c",
                            "a@b>", "a..b@c", "é@example.org", "a%b@c", "a@[::1]"})
    CHECK_MESSAGE(!host::email_address_in(typed), typed);
  CHECK(contains(recover(Club().address(), "a@b").body, "--smtp-url"));

  const auto refusal = [](Lines flags) {
    flags.insert(flags.begin(), {"serve", "--db", "/nonexistent/games.db", "--smtp-from", "a@b"});
    return run_program(flags).errors;
  };
  CHECK(contains(refusal({}), "both --smtp-url and --smtp-from"));
  CHECK(contains(refusal({"--smtp-url", "localhost:25"}), "smtp://HOST:PORT"));
  CHECK(contains(refusal({"--smtp-url", "smtp://localhost", "--trusted-proxy", "::1"}),
                 "--public-url"));
  const std::string leaky = refusal({"--smtp-url", "smtp://me:hunter2@localhost"});
  CHECK(contains(leaky, "--smtp-user"));
  CHECK_FALSE(contains(leaky, "hunter2"));
}

}  // namespace
}  // namespace vedette::test
