#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "scoring/scorer.hpp"

namespace boggle::detail {

// A board this large has all the threads to itself. Otherwise each thread has boards of its own.
constexpr std::size_t huge_board_tiles = 100'000;

// Boards that wait to be scored together, each with its place in the input.
template <class Place>
class BoardBatch {
 public:
  // To be filled, and then kept or not.
  Board& next() { return boards_[count_]; }
  // Returns whether the batch must be scored before it takes another.
  bool keep(Place place) {
    places_[count_] = place;
    return !is_small(boards_[count_++].size()) || count_ == boards_.size();
  }

  // Empties the batch, and calls visit(place, board, score) for each board while that returns
  // true. An error about a board comes after the boards before it, as locate(error, place).
  template <class Visit, class Locate>
  void score(Scorer& scorer, Control control, Visit visit, Locate locate,
             std::uint64_t* boards_by_word = nullptr) {
    const std::size_t count = std::exchange(count_, 0);
    if (count == 0) return;
    undecided_.clear();
    if (control.stopped()) {
      visit(places_[0], boards_[0], Score{.undecided = 1});
      return;
    }
    Board& last = boards_[count - 1];
    if (area(last.size()) < huge_board_tiles) control.threads = 1;
    std::array<Score, Search::batch_size> scores;
    bool one_by_one = false;
    try {
      undecided_ =
          scorer.score({boards_.data(), count}, control, {scores.data(), count}, boards_by_word);
    } catch (const Error&) {
      one_by_one = true;
    }
    for (std::size_t i = 0; i < count; ++i) {
      try {
        if (one_by_one) scores[i] = scorer.score(boards_[i], control);
      } catch (const Error& error) {
        throw locate(error, places_[i]);
      }
      if (!visit(places_[i], boards_[i], scores[i])) break;
    }
    if (!is_small(last.size())) last = {};
  }

  // Of the first unfinished board that `score` visits. None if it was not begun.
  const std::vector<WordId>& undecided() const { return undecided_; }

 private:
  std::array<Board, Search::batch_size> boards_;
  std::array<Place, Search::batch_size> places_{};
  std::size_t count_ = 0;
  std::vector<WordId> undecided_;
};

}  // namespace boggle::detail
