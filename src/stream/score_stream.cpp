#include <algorithm>
#include <array>
#include <charconv>
#include <deque>
#include <utility>

#include "base/big_vector.hpp"
#include "base/threads.hpp"
#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/board_lines.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

void write_with_tabs(std::string& out, std::string_view board, const Score& score) {
  std::array<char, 48> numbers{'\t'};
  char* end = std::to_chars(&numbers[1], &numbers[22], score.points).ptr;
  *end++ = '\t';
  end = std::to_chars(end, end + 22, score.words).ptr;
  *end++ = '\n';
  out.append(board).append(numbers.data(), static_cast<std::size_t>(end - numbers.data()));
}

class BlockScorer {
 public:
  BlockScorer(Scorer scorer, std::optional<Size> size, const StreamOptions& options,
              const ScoreWriter& write)
      : scorer_(std::move(scorer)),
        reader_(scorer_, size, options.name),
        options_(options),
        write_(write) {}

  void score(Block& block) {
    reserve_big(block.answers, block.text.size() + (1 << 15));
    std::string_view rest = block.text;
    for (std::size_t line = block.first_line; !rest.empty() && !block.unfinished; ++line) {
      std::string_view text;
      try {
        text = reader_.read(take_until(rest, '\n'), line, batch_.next(), block.notes);
      } catch (const Error&) {
        answer(block);
        if (block.unfinished) return;
        throw;
      }
      if (!text.empty() && batch_.keep({text, line})) answer(block);
    }
    answer(block);
  }

 private:
  struct Given {
    std::string_view text;
    std::size_t number;
  };

  void answer(Block& block) {
    const auto visit = [&](const Given& line, const Board& board, const Score& score) {
      if (score.undecided > 0) {
        block.unfinished = {line.number, spellings_of(batch_.undecided(), scorer_.words().lexicon)};
        return false;
      }
      write(line.text, board, score, block.answers);
      return true;
    };
    batch_.score(scorer_, options_.control, visit, [&](const Error& error, const Given& line) {
      return error.at(options_.name, line.number);
    });
  }

  void write(std::string_view given, const Board& board, const Score& score,
             std::string& answers) const {
    // A tab between tiles would read as the end of a column. A comment or a chat's prefix could
    // hold anything.
    std::string cleaned;
    unsigned char unusual = 0;
    for (const char c : given)
      unusual |= static_cast<unsigned char>(static_cast<unsigned char>(c - ' ') > '~' - ' ');
    if (unusual != 0) {
      cleaned = given;
      std::replace(cleaned.begin(), cleaned.end(), '\t', ' ');
      given = cleaned = printable(cleaned);
    }
    write_ ? write_(answers, given, board, score) : write_with_tabs(answers, given, score);
  }

  Scorer scorer_;
  BoardLineReader reader_;
  const StreamOptions& options_;
  const ScoreWriter& write_;
  BoardBatch<Given> batch_;
};

}  // namespace

std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options) {
  return score_stream(input, output, dictionary, rules, size, options, {});
}

std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options,
                                       const ScoreWriter& write) {
  std::deque<BlockScorer> scorers;
  for (const unsigned threads = thread_count(options.control); scorers.size() < threads;) {
    scorers.emplace_back(Scorer(dictionary, rules), size, options, write);
  }
  return answer_lines(input, output, dictionary.language(), options,
                      {scorers.size(), [](std::string_view lines) { return lines.size(); },
                       [&](std::size_t thread, Block& block) { scorers[thread].score(block); }});
}

}  // namespace boggle
