#include <fmt/format.h>

#include "server/cli/usage.hpp"

namespace vedette::cli {
namespace {

constexpr const char* opening = R"(.SH NAME
vedette \- an umpire for double-blind wargames
.SH SYNOPSIS
.B vedette
.IR COMMAND " [" ARGUMENT ...]
.br
.BR vedette " [" \fICOMMAND\fP "] " \-\-help
.br
.B vedette \-\-version
.SH DESCRIPTION
Vedette keeps the true game in SQLite, runs the visibility rules after every step,
and sends each player only what their units may observe.
Players join with a browser, or with a client of their own.
.SH COMMANDS
)";

constexpr const char* closing = R"(.SH EXIT STATUS
0, or 1 for a failure or a failed check, or 2 for bad input.
.SH FILES
.TP
.I /etc/vedette.env
The admin token and other settings of
.BR vedette.service .
.TP
.I /var/lib/vedette/games.db
That service's games.
.SH EXAMPLES
Play the bot in a browser:
.IP
.B vedette play crow\-hill
.PP
Host a club night:
.IP
.B vedette serve \-\-listen 0.0.0.0:8420 \-\-db games.db
.SH SEE ALSO
The manual, which is installed in
.IR share/doc/vedette .
)";

std::string as_roff(const std::string& text) {
  std::string roff;
  for (const char letter : text) {
    const bool starts_a_line = roff.empty() || roff.back() == '\n';
    if (starts_a_line && (letter == '.' || letter == '\'')) roff += "\\&";
    if (letter == '-' || letter == '\\') roff += '\\';
    roff += letter == '\\' ? 'e' : letter;
  }
  return roff;
}

std::string heading_for(const Parameter& parameter) {
  const std::string flags = as_roff(fmt::to_string(fmt::join(parameter.flags, ", ")));
  if (parameter.value.empty()) return "\\fB" + flags + "\\fR";
  const std::string value = "\\fI" + as_roff(parameter.value) + "\\fR";
  return flags.empty() ? value : "\\fB" + flags + "\\fR " + value;
}

std::string synopsis_of(const Usage& usage) {
  std::string line = "\\fBvedette " + usage.command + "\\fR";
  bool has_options = false;
  for (const Parameter& parameter : usage.parameters) {
    const std::string word = heading_for(parameter) + (parameter.repeats ? "..." : "");
    if (parameter.is_required) {
      line += " " + word;
    } else if (parameter.flags.empty()) {
      line += " [" + word + "]";
    } else {
      has_options = true;
    }
  }
  return has_options ? line + " [\\fIOPTION\\fR...]" : line;
}

}  // namespace

std::string man_page(std::span<const Usage> commands, const std::string& version) {
  std::string page = fmt::format(".TH VEDETTE 1 \"\" \"vedette {}\"\n{}", version, opening);
  for (const Usage& usage : commands) {
    page += fmt::format(".SS {}\n{}\n.PP\n{}.\n", usage.command, synopsis_of(usage),
                        as_roff(usage.summary));
    for (const Parameter& parameter : usage.parameters) {
      page += fmt::format(".TP\n{}\n{}.\n", heading_for(parameter), as_roff(parameter.help));
      if (!parameter.preset.empty()) page += "By default, " + as_roff(parameter.preset) + ".\n";
    }
    if (!usage.footer.empty()) page += ".PP\n" + as_roff(usage.footer) + "\n";
  }
  return page + closing;
}

}  // namespace vedette::cli
