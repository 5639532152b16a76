#include "boggle/stream.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "base/big_vector.hpp"
#include "stream/crew.hpp"
#include "stream/output.hpp"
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

// A tab between tiles would read as the end of a column. A comment or a chat's prefix could hold
// anything. The result may lie in `room`.
std::string_view as_column(std::string_view given, std::string& room) {
  unsigned char unusual = 0;
  for (const char c : given)
    unusual |= static_cast<unsigned char>(static_cast<unsigned char>(c - ' ') > '~' - ' ');
  if (unusual == 0) return given;
  room = given;
  std::replace(room.begin(), room.end(), '\t', ' ');
  return room = printable(room);
}

// A solution is hundreds of times as long as its board, and far more with wildcards, so blocks are
// small.
std::size_t size_to_solve(std::string_view lines) {
  std::string_view rest = lines;
  while (!rest.empty() && lines.size() - rest.size() < 256) {
    if (take_until(rest, '\n').find_first_of("?*") != std::string_view::npos) break;
  }
  return lines.size() - rest.size();
}

auto writing_to(std::ostream& output) {
  return [&output](const Block& block) { write_and_flush(output, block.answers); };
}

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
  const auto work = [&](Worker& worker, Block& block) {
    reserve_big(block.answers, block.text.size() + (1 << 15));
    std::string room;
    worker.score([&](const Origin& line, const Board& board, const Score& score) {
      const std::string_view given = as_column(line.text, room);
      write ? write(block.answers, given, board, score)
            : write_with_tabs(block.answers, given, score);
    });
  };
  return Crew(thread_count(options.control), dictionary, rules, size, options)
      .do_lines(input, {work, writing_to(output)});
}

std::optional<Unfinished> solve_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options,
                                       const SolveOptions& wanted, const SolutionWriter& write) {
  const auto work = [&](Worker& worker, Block& /*block*/) { worker.solve(wanted, write); };
  return Crew(thread_count(options.control), dictionary, rules, size, options)
      .do_lines(input, {work, writing_to(output)}, size_to_solve);
}

std::vector<Score> score_many(std::span<const GivenBoard> boards, const Dictionary& dictionary,
                              const Rules& rules, std::optional<Size> size,
                              const StreamOptions& options) {
  std::vector<Score> scores(boards.size());
  const auto work = [&](Worker& worker, Block& /*block*/) {
    worker.score([&](const Origin& item, const Board& /*board*/, const Score& score) {
      scores[static_cast<std::size_t>(item.number)] = score;
    });
  };
  Crew crew(thread_count(options.control, boards.size()), dictionary, rules, size, options);
  if (const auto unfinished = crew.do_items(boards, Crew::Items::boards, {work}))
    scores.resize(unfinished->line);
  return scores;
}

}  // namespace boggle
