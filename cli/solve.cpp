#include <fmt/format.h>

#include <algorithm>

#include "files.hpp"
#include "json.hpp"
#include "layout.hpp"
#include "setup.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using boggle::Word;

// `words` come in alphabetical order, which breaks all ties.
void select_and_sort(std::vector<Word>& words, const std::string& sort,
                     std::optional<std::size_t> top) {
  if (sort == "alpha" && !top) return;
  std::vector<Word*> order;
  order.reserve(words.size());
  for (Word& word : words) order.push_back(&word);
  std::stable_sort(order.begin(), order.end(), [by_length = sort == "length"](Word* a, Word* b) {
    return by_length ? a->length > b->length : a->points > b->points;
  });
  order.resize(std::min(order.size(), top.value_or(order.size())));
  if (sort == "alpha") std::sort(order.begin(), order.end());
  std::vector<Word> chosen;
  chosen.reserve(order.size());
  for (Word* word : order) chosen.push_back(std::move(*word));
  words = std::move(chosen);
}

Snippet name_of(const Word& word, bool marks_common, bool with_points) {
  std::string text = word.text;
  for (const std::string& other : word.other_spellings) text += "/" + other;
  if (marks_common && !word.common) text += '*';
  if (with_points) text += fmt::format(" ({})", word.points);
  Snippet name(text);
  if (marks_common) name.text = styled(name.text, word.common ? Style::bold : Style::faint);
  return name;
}

std::string heading_of(const Word& word, const std::string& sort, std::ptrdiff_t count) {
  const std::string worth = counted(word.points, "point") + (count == 1 ? "" : " each");
  if (sort == "points") return fmt::format("{}: {}", worth, counted(count, "word"));
  return fmt::format("{}: {}, {}", counted(word.length, "letter"), counted(count, "word"), worth);
}

void print_text(const boggle::Board& board, const boggle::Solution& solution,
                std::size_t word_count, const std::string& sort, const Arguments& arguments) {
  const std::vector<Word>& words = solution.words;
  const bool marks_common = uses_builtin(arguments);
  print(draw_board(board));
  for (auto first = words.begin(); first != words.end();) {
    const auto last = std::find_if(first, words.end(), [&](const Word& word) {
      return sort != "alpha" &&
             (sort == "points" ? word.points != first->points : word.length != first->length);
    });
    print(sort == "alpha"
              ? "\n"
              : "\n" + styled(heading_of(*first, sort, last - first), Style::cyan) + "\n");
    std::vector<Panel> panels;
    for (; first != last; ++first) {
      panels.push_back(arguments.paths ? draw_route(board, first->path) : Panel());
      panels.back().insert(panels.back().begin(), name_of(*first, marks_common, sort == "alpha"));
    }
    print_side_by_side(panels);
  }

  std::string totals = fmt::format("{}, {}", counted(static_cast<std::int64_t>(word_count), "word"),
                                   counted(solution.points, "point"));
  if (arguments.through) {
    totals +=
        fmt::format(" through {},{}", arguments.through->row + 1, arguments.through->column + 1);
  }
  if (words.size() < word_count) totals += fmt::format("; {} shown", words.size());
  if (!solution.undecided.empty())
    totals += fmt::format("; {} undecided", solution.undecided.size());
  const bool any_marked =
      marks_common &&
      std::any_of(words.begin(), words.end(), [](const Word& word) { return !word.common; });
  print("\n" + (any_marked ? styled("* less common", Style::faint) + "\n" : "") +
        styled(totals, Style::bold) + "\n");
}

boggle::Solution solve(const boggle::Board& board, const Arguments& arguments) {
  boggle::Solver solver(load_dictionary(arguments), rules_of(arguments));
  StatusLine status;
  return solver.solve(board,
                      {.paths = arguments.paths || arguments.format == "json",
                       .through = arguments.through,
                       .on_progress = [&](double share) { status.show_progress(share); }},
                      control_of(arguments));
}

}  // namespace

Exit run_solve(const Arguments& arguments) {
  const boggle::Board board = load_board(arguments);
  boggle::Solution solution = solve(board, arguments);
  const std::size_t word_count = solution.words.size();
  const std::string default_sort = arguments.format == "text" ? "length" : "alpha";
  const std::string sort = arguments.sort.empty() ? default_sort : arguments.sort;
  select_and_sort(solution.words, sort, arguments.top);

  if (arguments.format == "json") {
    print(JsonWriter(print_if_long).solution(board, solution, word_count, uses_builtin(arguments)));
  } else if (arguments.format == "words") {
    std::string lines;
    for (const Word& word : solution.words) lines.append(word.text) += '\n';
    print(lines);
  } else {
    print_text(board, solution, word_count, sort, arguments);
  }
  if (solution.undecided.empty()) return Exit::done;
  tell_undecided("", solution.undecided);
  return Exit::timeout;
}

}  // namespace cli
