// The contest and score commands.

#include <fmt/format.h>

#include "files.hpp"
#include "setup.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

Exit finish(const std::optional<boggle::Unfinished>& unfinished, const InputFile& input) {
  if (!unfinished) return Exit::done;
  const std::string place = fmt::format("{}:{}: ", input.name(), unfinished->line);
  if (!unfinished->undecided.empty()) tell_undecided(place, unfinished->undecided);
  tell(place + "timeout; this board and any after it are undecided");
  return Exit::timeout;
}

}  // namespace

Exit run_contest(const Arguments& arguments) {
  InputFile input(arguments.file);
  const boggle::StreamOptions options{input.name(), control_of(arguments), tell};
  return finish(boggle::solve_contest(input.stream(), standard_output(), options), input);
}

Exit run_score(const Arguments& arguments) {
  InputFile input(arguments.file);
  const boggle::StreamOptions options{input.name(), control_of(arguments), tell};
  return finish(boggle::score_stream(input.stream(), standard_output(), load_dictionary(arguments),
                                     rules_of(arguments), arguments.size, options),
                input);
}

}  // namespace cli
