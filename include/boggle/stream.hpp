#pragma once

#include <cstddef>
#include <functional>
#include <istream>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "boggle/board.hpp"
#include "boggle/control.hpp"
#include "boggle/dictionary.hpp"
#include "boggle/rules.hpp"
#include "boggle/solver.hpp"

// Streams of any number of boards, in constant memory. Answers are flushed before waiting for
// input. Bad input throws Error once the answers before it are written, as does a failed write.
namespace boggle {

struct StreamOptions {
  /// What errors call the input.
  std::string name = "input";
  Control control{};
  NoticeHandler on_notice{};
  HintHandler on_hint{};
  /// For boards in memory that are part of more: the index by which errors call the first.
  std::size_t first_index = 0;
};

/// Where the Control stopped a stream. Nothing past this board is answered.
struct Unfinished {
  std::size_t line = 0;
  /// That board's undecided words, or none if it was not begun.
  std::vector<std::string> undecided;
};

/// Reads a board from each line, and writes "BOARD<TAB>POINTS<TAB>WORD_COUNT" for it. An unfinished
/// board gets no line. `size` is as in BoardOptions.
std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules = {},
                                       std::optional<Size> size = {},
                                       const StreamOptions& options = {});

/// Each appends one board's answer to `out`. Several threads may call it at once. `given` is the
/// board's text in the input, made printable, and lasts only for the call.
using ScoreWriter =
    std::function<void(std::string& out, std::string_view given, const Board&, const Score&)>;
using SolutionWriter = std::function<void(std::string& out, const Board&, Solution&)>;

/// As above, in a form of one's own, unless `write` is empty.
std::optional<Unfinished> score_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options,
                                       const ScoreWriter& write);

/// Reads a board from each line, and solves it. An unfinished board is written as far as it got.
std::optional<Unfinished> solve_stream(std::istream& input, std::ostream& output,
                                       const Dictionary& dictionary, const Rules& rules,
                                       std::optional<Size> size, const StreamOptions& options,
                                       const SolveOptions& wanted, const SolutionWriter& write);

/// A board, or its text. Neither is copied, so it must last for the call.
using GivenBoard = std::variant<std::string_view, const Board*>;

/// Scores boards that are already in memory, on the Control's threads. An error names the index of
/// the first bad one, as in "input[2]". The scores end before the first unfinished board.
std::vector<Score> score_many(std::span<const GivenBoard> boards, const Dictionary& dictionary,
                              const Rules& rules = {}, std::optional<Size> size = {},
                              const StreamOptions& options = {});

/// Solves the contest format of docs/contest.md. An unfinished grid's found words are written.
std::optional<Unfinished> solve_contest(std::istream& input, std::ostream& output,
                                        const StreamOptions& options = {});

}  // namespace boggle
