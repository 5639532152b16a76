#include <deque>
#include <utility>

#include "base/threads.hpp"
#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/board_lines.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

// An answer is hundreds of times as long as its board, and far more with wildcards, so blocks are
// small.
std::size_t size_of_block(std::string_view lines) {
  std::string_view rest = lines;
  while (!rest.empty() && lines.size() - rest.size() < 256) {
    if (take_until(rest, '\n').find_first_of("?*") != std::string_view::npos) break;
  }
  return lines.size() - rest.size();
}

class BlockSolver {
 public:
  BlockSolver(Scorer scorer, std::optional<Size> size, const StreamOptions& options)
      : scorer_(std::move(scorer)), reader_(scorer_, size, options.name), options_(options) {}

  void solve(Block& block, const SolveOptions& wanted, const SolutionWriter& write) {
    block.answers.reserve(most_answered_);
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; !rest.empty() && !block.unfinished; ++line) {
      const std::string_view text = reader_.read(take_until(rest, '\n'), line, board_, block.notes);
      if (text.empty()) continue;
      Control control = options_.control;
      if (text.size() < huge_line_bytes) control.threads = 1;
      if (control.stopped()) {
        block.unfinished = {line, {}};
        break;
      }
      Solution solution = solve(wanted, control, line);
      if (!solution.undecided.empty()) block.unfinished = {line, solution.undecided};
      write(block.answers, board_, solution);
    }
    most_answered_ = std::min<std::size_t>(std::max(most_answered_, block.answers.size()), 120'000);
  }

 private:
  Solution solve(const SolveOptions& wanted, const Control& control, std::size_t line) {
    try {
      return detail::solve(scorer_, scorer_.words().trie, board_, wanted, control);
    } catch (const Error& error) {
      throw error.at(options_.name, line);
    }
  }

  Scorer scorer_;
  BoardLineReader reader_;
  const StreamOptions& options_;
  Board board_;
  std::size_t most_answered_ = 0;
};

}  // namespace

std::optional<Unfinished> solve_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options,
                                       const SolveOptions& wanted, const SolutionWriter& write) {
  std::deque<BlockSolver> solvers;
  for (const unsigned threads = thread_count(options.control); solvers.size() < threads;) {
    solvers.emplace_back(Scorer(dictionary, rules), size, options);
  }
  const auto answer = [&](std::size_t thread, Block& block) {
    solvers[thread].solve(block, wanted, write);
  };
  return answer_lines(input, output, dictionary.language(), options,
                      {solvers.size(), size_of_block, answer});
}

}  // namespace boggle
