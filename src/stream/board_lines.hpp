#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/board_reader.hpp"
#include "boggle/stream.hpp"
#include "scoring/scorer.hpp"
#include "stream/board_batch.hpp"

// Text with a board on each line.
namespace boggle::detail {

// What is worth telling about some lines.
struct LineNotes {
  static constexpr std::size_t most_notices = 5;

  std::vector<Message> notices;  // One of each kind, but for `other`.
  std::size_t boards = 0;
  std::size_t tiles = 0;
  bool has_rows = false;  // Some line has a slash.

  std::size_t room_for(Problem kind) const;
  // Unless there are enough of its kind.
  void add(const Message& notice);
  // Adds the lines that follow, and tells their notices.
  void add(const LineNotes& later, const StreamOptions& options);
  // At the end: four lines of four tiles were probably meant as one board.
  void tell_if_one_board(const StreamOptions& options) const;
};

// For the scorer's boards. `note` is told of notices and hints.
BoardOptions noting_options(const Scorer& scorer, std::optional<Size> size,
                            const MessageHandler& note);

class BoardLineReader {
 public:
  BoardLineReader(const Scorer& scorer, std::optional<Size> size, std::string name);
  BoardLineReader(const BoardLineReader&) = delete;
  BoardLineReader& operator=(const BoardLineReader&) = delete;
  ~BoardLineReader() = default;

  // Returns the board as it was given, which is part of `line`. It is empty if
  // the line is blank, a comment or a heading. Throws Error.
  std::string_view read(std::string_view line, std::size_t number, Board& board, LineNotes& notes);

 private:
  void note(const Message& notice);

  const Scorer& scorer_;
  std::string name_;
  BoardReader reader_;
  // Of the line in hand.
  LineNotes* notes_ = nullptr;
  std::size_t number_ = 0;
};

// Some whole lines of input, and what came of them.
struct Block {
  std::size_t first_line = 0;
  std::string text;
  std::string answers{};
  std::optional<Unfinished> unfinished{};
  LineNotes notes{};
};

// A line this long may be a huge board, so no other block is begun beside it.
constexpr std::size_t huge_line_bytes = huge_board_tiles;

struct BlockWork {
  std::size_t threads;
  // How much of these whole lines should be one block.
  std::function<std::size_t(std::string_view lines)> size;
  std::function<void(std::size_t thread, Block&)> answer;
};

// Has the blocks of the input answered in parallel, and writes the answers in order.
std::optional<Unfinished> answer_lines(std::istream& input, std::ostream& output, Language language,
                                       const StreamOptions& options, const BlockWork& work);

}  // namespace boggle::detail
