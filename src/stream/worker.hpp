#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "board/board_reader.hpp"
#include "game/solution.hpp"
#include "scoring/scorer.hpp"
#include "stream/batcher.hpp"
#include "stream/notes.hpp"

namespace boggle::detail {

// A board this large has all the threads to itself. Otherwise each thread has boards of its own.
constexpr std::size_t huge_board_tiles = 100'000;

// One thread's share of the input, and what came of it.
struct Block {
  std::uint64_t first = 0;  // The number of its first line, item or roll.
  std::string text{};       // If the input has lines.
  std::string answers{};
  std::optional<Unfinished> unfinished{};
  Notes notes{};
};

// Reads and answers one block at a time.
class Worker {
 public:
  // Places a message at the board of this number.
  using Locate = std::function<Message(const Message&, std::uint64_t number)>;
  // As for Batcher::run.
  using Read = std::function<bool(Origin&, Board&)>;

  Worker(std::size_t thread, Scorer scorer, std::optional<Size> size, const Control& control,
         const Locate& locate);
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() = default;

  std::size_t thread() const { return thread_; }
  // The block in hand, and how its boards are read.
  void begin(Block& block, Read read);

  // For a Read. Each throws Error.
  void read_board(const Origin& given, Board& board);
  // False if it is blank, a comment or a heading. Otherwise trims its text to the board's.
  bool read_line(Origin& line, bool is_first, Board& board);

  // Calls visit(origin, board, score) for each board of the block, up to the first unfinished one.
  // With `counts`, which is as for Scorer::score, it visits each board that that counts.
  template <class Visit>
  void score(const Visit& visit, WordCounts* counts = nullptr) {
    block_->unfinished =
        batcher_.run(read_, [&](Batch batch) { return score(batch, visit, counts); });
  }
  // Writes each board's solution to the block's answers, even the first unfinished one.
  void solve(const SolveOptions& wanted, const SolutionWriter& write);

 private:
  template <class Visit>
  std::optional<Unfinished> score(Batch batch, const Visit& visit, WordCounts* counts);
  Control control_for(Batch batch) const;
  void note(const Message& notice) { block_->notes.add(locate_(notice, number_)); }
  [[noreturn]] void fail(const Error& error, const Origin& origin) const;

  std::size_t thread_;
  Scorer scorer_;
  const Control& control_;
  const Locate& locate_;
  BoardReader reader_;
  Batcher batcher_;
  Block* block_ = nullptr;
  Read read_;
  std::uint64_t number_ = 0;  // Of the board that is being read.
  Size square_;  // The lines since the last empty one, and the tiles that each has, or 0.
  std::size_t most_answered_ = 0;
  std::vector<Path> spare_paths_;
};

template <class Visit>
std::optional<Unfinished> Worker::score(Batch batch, const Visit& visit, WordCounts* counts) {
  const std::size_t count = batch.boards.size();
  std::array<Score, Search::batch_size> scores;
  std::vector<WordId> undecided;
  std::optional<Unfinished> unfinished;
  try {
    undecided = scorer_.score(batch.boards, control_for(batch), scores, counts);
  } catch (const Error& error) {
    if (count == 1) fail(error, batch.origins[0]);
    // One by one, to answer the boards before the one at fault.
    for (std::size_t i = 0; i < count && !unfinished; ++i)
      unfinished = score(batch.part(i, 1), visit, counts);
    return unfinished;
  }
  for (std::size_t i = 0; i < count && (!unfinished || counts != nullptr); ++i) {
    if (scores[i].undecided == 0) {
      ++block_->notes.boards;
      visit(batch.origins[i], batch.boards[i], scores[i]);
    } else if (!unfinished) {
      unfinished = batch.origins[i].unfinished(spellings_of(undecided, scorer_.words().lexicon));
    }
  }
  return unfinished;
}

}  // namespace boggle::detail
