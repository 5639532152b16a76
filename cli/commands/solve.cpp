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
         "boggle solve 'Qu I / T E' --paths", "boggle solve 'C:dw A / T:tl S' --rules ruzzle",
         "boggle solve 'ca?/[th].e' --format json",
         "boggle generate --count 100 | boggle solve --format jsonl"}};
    bindings::Options& options = solve.options;
    board_.declare(solve);
    options.choice("format", {"text", "words", "json", "jsonl"}, format_,
                   "Default: text. jsonl reads a board from each line");
    options.flag("paths", draws_paths_, "Draw each word's route");
    solve_.declare(options);
    settings_.declare(options);
    effort_.declare(options);
    return solve;
  }

  Exit run() override {
    rules_ = settings_.load_rules(host());
    if (const auto file = board_.file(); file && format_ == "jsonl") return solve_each_line(*file);
    const boggle::Board board = board_.load(rules_, settings_.words.language);
    boggle::Solver solver(settings_.words.load(host()), rules_);
    marks_common_ = solver.dictionary().marks_common();
    boggle::Solution solution = solve(solver, board);
    if (format_ == "text") {
      print_text(board, solution);
    } else if (format_ == "words") {
      solve_.arrange(solution.words);
      std::string lines;
      for (const Word& word : solution.words) lines.append(word.text) += '\n';
      print(lines);
    } else {
      print(json(board, solution, {}, print_if_long));
    }
    return report_undecided(solution.undecided);
  }

 private:
  boggle::Solution solve(boggle::Solver& solver, const boggle::Board& board) const {
    StatusLine status;
    boggle::SolveOptions wanted = solve_.wanted;
    wanted.paths = draws_paths_ || format_.starts_with("json") || has_values();
    wanted.on_progress = [&](double share) { status.show_progress(share); };
    return solver.solve(board, wanted, effort_.control);
  }

  Exit solve_each_line(const std::string& file) {
    InputFile input(file);
    const boggle::Dictionary dictionary = settings_.words.load(host());
    marks_common_ = dictionary.marks_common();
    const auto write = [&](std::string& out, const boggle::Board& board,
                           boggle::Solution& solution) {
      out = json(board, solution, std::move(out), {});
    };
    const auto unfinished = boggle::solve_stream(
        input.stream(), standard_output(), dictionary, rules_, board_.size(),
        {input.name(), effort_.control, tell, tell_hint}, solve_.wanted, write);
    return report_unfinished(unfinished, input.name());
  }

  std::string json(const boggle::Board& board, boggle::Solution& solution, std::string before,
                   std::function<void(std::string&)> spill) const {
    const std::size_t word_count = solution.words.size();
    solve_.arrange(solution.words);
    return bindings::JsonWriter(
               {marks_common_, std::move(spill), format_ == "jsonl", solve_.wanted.all_paths},
               std::move(before))
        .solution(board, solution, word_count);
  }

  bool has_values() const { return !rules_.values.empty(); }
  void print_text(const boggle::Board& board, boggle::Solution& solution) const;
  void print_groups(const boggle::Board& board, const std::vector<Word>& words,
                    const std::string& sort) const;
  void print_a_word_a_line(const std::vector<Word>& words) const;

  BoardInput board_;
  std::string format_ = "text";
  bool draws_paths_ = false;
  bindings::SolveSettings solve_;
  bindings::Settings settings_;
  Effort effort_;
  boggle::Rules rules_;
  bool marks_common_ = false;
};

void Solve::print_text(const boggle::Board& board, boggle::Solution& solution) const {
  const std::vector<Word>& words = solution.words;
  const std::size_t word_count = words.size();
  const std::string sort = !solve_.sort.empty() ? solve_.sort : has_values() ? "points" : "length";
  solve_.arrange(solution.words, sort);
  print(draw_board(board));
  const bool lists_routes = !draws_paths_ && (has_values() || solve_.wanted.all_paths);
  lists_routes ? print_a_word_a_line(words) : print_groups(board, words, sort);
  if (!solution.starts.empty()) {
    print("\n");
    print_side_by_side({draw_counts("Words that start here", solution.starts),
                        draw_counts("Words that use it", solution.uses)});
  }

  std::string totals = fmt::format("{}, {}", counted(static_cast<std::int64_t>(word_count), "word"),
                                   counted(solution.points, "point"));
  if (const auto through = solve_.wanted.through) totals += " through " + cells_of({*through});
  if (words.size() < word_count) totals += fmt::format("; {} shown", words.size());
  if (!solution.undecided.empty())
    totals += fmt::format("; {} undecided", solution.undecided.size());
  const bool any_marked =
      marks_common_ &&
      std::any_of(words.begin(), words.end(), [](const Word& word) { return !word.common; });
  print("\n" + (any_marked ? styled("* less common", Style::faint) + "\n" : "") +
        styled(totals, Style::bold) + "\n");
}

void Solve::print_groups(const boggle::Board& board, const std::vector<Word>& words,
                         const std::string& sort) const {
  // With letter values, hardly two words are worth the same.
  const bool grouped = sort != "alpha" && !has_values();
  for (auto first = words.begin(); first != words.end();) {
    const auto last = std::find_if(first, words.end(), [&](const Word& word) {
      return grouped &&
             (sort == "points" ? word.points != first->points : word.length != first->length);
    });
    print(grouped ? "\n" + styled(heading_of(*first, sort, last - first), Style::cyan) + "\n"
                  : "\n");
    std::vector<Panel> panels;
    for (; first != last; ++first) {
      for (const auto& path : first->paths.empty()
                                  ? std::vector<std::vector<boggle::Cell>>{first->path}
                                  : first->paths) {
        panels.push_back(draws_paths_ ? draw_route(board, path) : Panel());
        panels.back().insert(panels.back().begin(), name_of(*first, marks_common_, !grouped));
      }
    }
    print_side_by_side(panels);
  }
}

void Solve::print_a_word_a_line(const std::vector<Word>& words) const {
  int width = 0;
  std::size_t digits = 0;
  for (const Word& word : words) {
    width = std::max(width, std::min(25, name_of(word, marks_common_, false).width));
    digits = std::max(digits, std::to_string(word.points).size());
  }
  std::string out = words.empty() ? "" : "\n";
  const std::string indent(digits + static_cast<std::size_t>(width) + 6, ' ');
  for (const Word& word : words) {
    out += fmt::format("  {:>{}}  {}  {}\n", word.points, digits,
                       name_of(word, marks_common_, false).padded(width), cells_of(word.path));
    for (std::size_t i = 1; i < word.paths.size(); ++i)
      out += indent + cells_of(word.paths[i]) + "\n";
    if (word.more_paths) out += indent + "and more\n";
    print_if_long(out);
  }
  print(out);
}

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<Solve>(); }

}  // namespace cli
