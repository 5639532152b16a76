#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "layout.hpp"
#include "solve.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

using Sort = commands::AnswerOptions::Sort;

Snippet name_of(const Word& word, bool marks_common, bool with_points) {
  std::string text = word.text;
  for (const std::string& other : word.other_spellings) text += "/" + other;
  if (marks_common && !word.common) text += '*';
  if (with_points) text += fmt::format(" ({})", word.points);
  Snippet name(text);
  if (marks_common) name.text = styled(name.text, word.common ? Style::bold : Style::faint);
  return name;
}

std::string heading_of(const Word& word, Sort sort, std::ptrdiff_t count) {
  const std::string worth = counted(word.points, "point") + (count == 1 ? "" : " each");
  if (sort == Sort::points) return fmt::format("{}: {}", worth, counted(count, "word"));
  return fmt::format("{}: {}, {}", counted(word.length, "letter"), counted(count, "word"), worth);
}

class SolveView : public ViewOf<commands::solve::Request> {
 public:
  SolveView()
      : ViewOf({"boggle solve pers/latg/sine/ters --vocabulary common",
                "boggle solve 'Qu I / T E' --paths",
                "boggle solve 'C:dw A / T:tl S' --rules ruzzle",
                "boggle solve 'ca?/[th].e' --format json",
                "boggle generate --count 100 | boggle solve --format jsonl"}) {}

  void declare(Fields& fields) override {
    fields.choice("format", {"text", "words", "json", "jsonl"}, format_,
                  "Default: text. jsonl reads a board from each line");
    fields.add("paths", commands::types::flag, draws_paths_, "Draw each word's route");
    request_.declare(fields);
  }

  void run(const Arguments& operands, Context& context) override {
    commands::File& file = request_.board.file;
    // A file of boards may be given without --file.
    const bool is_file = !file.is_given() && (operands == Arguments{"-"} || names_a_file(operands));
    if (format_ == "jsonl" && (operands.empty() || is_file)) {
      if (!file.is_given()) file = file_in(operands);
      return stream(request_, context, standard_output());
    }
    take_board(operands, request_.board, context);
    has_values_ = !context.game().rules().values.empty();
    commands::AnswerOptions& answers = request_.answers;
    answers.wanted.paths = draws_paths_ || has_values_ || format_.starts_with("json");
    if (format_ == "text" && !answers.sort)
      answers.sort = has_values_ ? Sort::points : Sort::length;
    const auto result = commands::solve::run(request_, context);
    marks_common_ = result.answers.marks_common;
    if (format_ == "text") return print_text(result.board, result.answers, TextDeadline(context));
    if (format_ != "words") return print_json(result, format_ == "jsonl");
    std::string lines;
    for (const Word& word : result.answers.solution.words) lines.append(word.text) += '\n';
    print(lines);
  }

 private:
  void print_text(const Board& board, const commands::Answers& answers,
                  TextDeadline deadline) const;
  void print_groups(const Board& board, const std::vector<Word>& words,
                    TextDeadline& deadline) const;
  void print_a_word_a_line(const std::vector<Word>& words, TextDeadline& deadline) const;

  std::string format_ = "text";
  bool draws_paths_ = false;
  bool has_values_ = false;
  bool marks_common_ = false;
};

void SolveView::print_text(const Board& board, const commands::Answers& answers,
                           TextDeadline deadline) const {
  const Solution& solution = answers.solution;
  const std::vector<Word>& words = solution.words;
  print(draw_board(board));
  const bool lists_routes = !draws_paths_ && (has_values_ || request_.answers.wanted.all_paths);
  lists_routes ? print_a_word_a_line(words, deadline) : print_groups(board, words, deadline);
  if (!solution.starts.empty()) {
    print("\n");
    print_side_by_side({draw_counts("Words that start here", solution.starts),
                        draw_counts("Words that use it", solution.uses)});
  }

  std::string totals =
      fmt::format("{}, {}", counted(answers.word_count, "word"), counted(solution.points, "point"));
  if (const auto through = request_.answers.wanted.through)
    totals += " through " + cells_of({*through});
  if (words.size() < answers.word_count) totals += fmt::format("; {} shown", words.size());
  if (!solution.undecided.empty())
    totals += fmt::format("; {} undecided", solution.undecided.size());
  const bool any_marked =
      marks_common_ &&
      std::any_of(words.begin(), words.end(), [](const Word& word) { return !word.common; });
  print("\n" + (any_marked ? styled("* less common", Style::faint) + "\n" : "") +
        styled(totals, Style::bold) + "\n");
}

void SolveView::print_groups(const Board& board, const std::vector<Word>& words,
                             TextDeadline& deadline) const {
  const Sort sort = request_.answers.sort.value_or(Sort::alpha);
  // With letter values, hardly two words are worth the same.
  const bool grouped = sort != Sort::alpha && !has_values_;
  for (auto first = words.begin(); first != words.end() && !deadline.has_passed();) {
    const auto last = std::find_if(first, words.end(), [&](const Word& word) {
      return grouped &&
             (sort == Sort::points ? word.points != first->points : word.length != first->length);
    });
    print(grouped ? "\n" + styled(heading_of(*first, sort, last - first), Style::cyan) + "\n"
                  : "\n");
    std::vector<Panel> panels;
    for (; first != last && !deadline.has_passed(); ++first) {
      for (const auto& path : first->paths.empty() ? std::span(&first->path, 1) : first->paths) {
        if (deadline.has_passed()) break;
        // So that little is left to print when the time is up. Rows of up to ten come out full.
        constexpr std::size_t most_waiting = 5040;
        if (deadline.exists() && draws_paths_ && panels.size() == most_waiting)
          print_side_by_side(std::exchange(panels, {}));
        panels.push_back(draws_paths_ ? draw_route(board, path) : Panel());
        panels.back().insert(panels.back().begin(), name_of(*first, marks_common_, !grouped));
      }
    }
    print_side_by_side(panels);
  }
}

void SolveView::print_a_word_a_line(const std::vector<Word>& words, TextDeadline& deadline) const {
  int width = 0;
  Points most = 0;
  for (const Word& word : words) {
    if (width < 25) width = std::clamp(name_of(word, marks_common_, false).width, width, 25);
    most = std::max(most, word.points);
  }
  const std::size_t digits = std::to_string(most).size();
  std::string out = words.empty() ? "" : "\n";
  const std::string indent(digits + static_cast<std::size_t>(width) + 6, ' ');
  for (const Word& word : words) {
    if (deadline.has_passed()) break;
    const fmt::format_int points(word.points);
    out.append(2 + digits - points.size(), ' ').append(points.c_str()).append("  ");
    out.append(name_of(word, marks_common_, false).padded(width)).append("  ");
    out.append(cells_of(word.path)) += '\n';
    for (std::size_t i = 1; i < word.paths.size() && !deadline.has_passed(); ++i) {
      out.append(indent).append(cells_of(word.paths[i])) += '\n';
      print_if_long(out);
    }
    if (word.more_paths) out += indent + "and more\n";
    print_if_long(out);
  }
  print(out);
}

}  // namespace

std::unique_ptr<View> solve_view() { return std::make_unique<SolveView>(); }

}  // namespace boggle::cli
