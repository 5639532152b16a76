#include <fmt/format.h>

#include <algorithm>

#include "files.hpp"
#include "inputs.hpp"
#include "json/writer.hpp"
#include "layout.hpp"
#include "messages.hpp"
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

class Solve : public Command {
 public:
  Description describe() override {
    Description solve{
        "solve",
        "List every word on a board",
        {"boggle solve pers/latg/sine/ters --vocabulary common",
         "boggle solve 'Qu I / T E' --paths", "boggle solve 'ca?/[th].e' --format json"}};
    bindings::Options& options = solve.options;
    board_.declare(solve);
    options.choice("format", {"text", "words", "json"}, format_, "Default: text");
    options.choice("sort", {"alpha", "points", "length"}, sort_,
                   "Default: length for text, otherwise alpha");
    options.number("top", top_, "Show only the N best words");
    options.flag("paths", paths_, "Draw each word's route");
    options.value("through", "ROW,COL", "Only words that can use this tile, counted from 1",
                  [this](const std::string& text) { through_ = bindings::parse_cell(text); });
    settings_.declare(options);
    effort_.declare(options);
    return solve;
  }

  Exit run() override {
    const boggle::Board board = board_.load(settings_.words.language);
    boggle::Solver solver(settings_.words.load(host()), settings_.rules.load());
    marks_common_ = solver.dictionary().marks_common();
    boggle::Solution solution = solve(solver, board);
    const std::size_t word_count = solution.words.size();
    const std::string sort = !sort_.empty() ? sort_ : format_ == "text" ? "length" : "alpha";
    select_and_sort(solution.words, sort, top_);

    if (format_ == "json") {
      bindings::JsonWriter writer({marks_common_, print_if_long});
      print(writer.solution(board, solution, word_count));
    } else if (format_ == "words") {
      std::string lines;
      for (const Word& word : solution.words) lines.append(word.text) += '\n';
      print(lines);
    } else {
      print_text(board, solution, word_count, sort);
    }
    return report_undecided(solution.undecided);
  }

 private:
  boggle::Solution solve(boggle::Solver& solver, const boggle::Board& board) const {
    StatusLine status;
    return solver.solve(board,
                        {.paths = paths_ || format_ == "json",
                         .through = through_,
                         .on_progress = [&](double share) { status.show_progress(share); }},
                        effort_.control);
  }

  void print_text(const boggle::Board& board, const boggle::Solution& solution,
                  std::size_t word_count, const std::string& sort) const;

  BoardInput board_;
  std::string format_ = "text";
  std::string sort_;
  std::optional<std::size_t> top_;
  bool paths_ = false;
  std::optional<boggle::Cell> through_;
  bindings::Settings settings_;
  Effort effort_;
  bool marks_common_ = false;
};

void Solve::print_text(const boggle::Board& board, const boggle::Solution& solution,
                       std::size_t word_count, const std::string& sort) const {
  const std::vector<Word>& words = solution.words;
  const bool marks_common = marks_common_;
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
      panels.push_back(paths_ ? draw_route(board, first->path) : Panel());
      panels.back().insert(panels.back().begin(), name_of(*first, marks_common, sort == "alpha"));
    }
    print_side_by_side(panels);
  }

  std::string totals = fmt::format("{}, {}", counted(static_cast<std::int64_t>(word_count), "word"),
                                   counted(solution.points, "point"));
  if (through_) {
    totals += fmt::format(" through {},{}", through_->row + 1, through_->column + 1);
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

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<Solve>(); }

}  // namespace cli
