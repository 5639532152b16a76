#include "messages.hpp"

#include <algorithm>

#include "terminal.hpp"

namespace cli {

std::string remedy_for(boggle::Problem problem) {
  using boggle::Problem;
  switch (problem) {
    case Problem::tiles_make_no_square:
      return "; put / between the rows, or give the size with --size ROWSxCOLUMNS";
    case Problem::dice_make_no_square:
      return "; give the size with --size ROWSxCOLUMNS";
    case Problem::several_boards:
      return "; for a board on each line, use solve --format jsonl, or score";
    case Problem::one_board:
      return "; for one board, use solve";
    case Problem::needs_values:
      return "; for bonuses, use --rules ruzzle or wordament, or give --values";
    case Problem::q_may_be_plain:
      return "; if the tile is just Q, use --plain-q";
    case Problem::other:
      break;
  }
  return "";
}

void tell_hint(boggle::Problem problem, const std::string& hint) {
  tell(hint + remedy_for(problem));
}

Exit report_undecided(const std::vector<std::string>& words, const std::string& place) {
  if (words.empty()) return Exit::done;
  const std::size_t shown = std::min<std::size_t>(words.size(), 10);
  std::string message = place + "timeout with " + std::to_string(words.size()) + " undecided:";
  for (std::size_t i = 0; i < shown; ++i) message += " " + words[i];
  if (shown < words.size()) message += place.empty() ? " ... (--format json has them all)" : " ...";
  tell(message);
  return Exit::timeout;
}

Exit report_unfinished(const std::optional<boggle::Unfinished>& unfinished,
                       const std::string& input) {
  if (!unfinished) return Exit::done;
  const std::string place = input + ":" + std::to_string(unfinished->line) + ": ";
  report_undecided(unfinished->undecided, place);
  tell(place + "timeout; this board and any after it are undecided");
  return Exit::timeout;
}

}  // namespace cli
