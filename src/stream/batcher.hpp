#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "boggle/stream.hpp"
#include "search/search.hpp"

namespace boggle::detail {

// Where a board came from.
struct Origin {
  std::uint64_t number = 0;  // Of its line, its item or its roll.
  std::string_view text{};

  Unfinished unfinished(std::vector<std::string> undecided = {}) const {
    return {static_cast<std::size_t>(number), std::move(undecided)};
  }
};

// Boards to be searched together. Only the last may be large.
struct Batch {
  std::span<const Board> boards;
  std::span<const Origin> origins;

  Batch part(std::size_t first, std::size_t count) const {
    return {boards.subspan(first, count), origins.subspan(first, count)};
  }
};

// Gathers boards, since small ones are searched faster together.
class Batcher {
 public:
  // Returns where it was stopped, if it was.
  using Answer = std::function<std::optional<Unfinished>(Batch)>;

  explicit Batcher(const Control& control) : control_(control) {}

  // read(origin, board) fills in the next board, or returns false at the end. If it throws Error,
  // the boards before are answered first.
  template <class Read>
  std::optional<Unfinished> run(const Read& read, Answer answer,
                                std::size_t capacity = Search::batch_size) {
    answer_ = std::move(answer);
    unfinished_.reset();
    answered_ = count_ = 0;
    while (!unfinished_) {
      Board& board = boards_[count_];
      try {
        if (!read(origins_[count_], board)) break;
      } catch (const Error&) {
        if (flush()) throw;
        break;
      }
      if (++count_ < capacity && is_small(board.size())) continue;
      flush();
      answered_ = count_ = 0;
      if (!is_small(board.size())) board = {};
    }
    flush();
    return unfinished_;
  }

  // Answers the boards that wait, and returns whether to go on. `read` may call it.
  bool flush() {
    const std::size_t first = std::exchange(answered_, count_);
    if (first < count_ && !unfinished_) {
      unfinished_ = control_.stopped()
                        ? origins_[first].unfinished()
                        : answer_(Batch{boards_, origins_}.part(first, count_ - first));
    }
    return !unfinished_;
  }

 private:
  const Control& control_;
  Answer answer_;
  std::array<Board, Search::batch_size> boards_;
  std::array<Origin, Search::batch_size> origins_;
  std::size_t answered_ = 0;
  std::size_t count_ = 0;
  std::optional<Unfinished> unfinished_;
};

}  // namespace boggle::detail
