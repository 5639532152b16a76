#pragma once

#include <algorithm>
#include <chrono>
#include <sstream>
#include <string>
#include <vector>

#include "scoring/scorer.hpp"

namespace bench {

// Times the search alone, in this process, on the first of some boards.
class SearchTimer {
 public:
  SearchTimer(const boggle::Dictionary& dictionary, const std::string& boards,
              const boggle::detail::NamedKernel& kernel)
      : scorer_(dictionary, {},
                {.kernel = kernel.advance, .narrow_kernel = kernel.advance_narrow}) {
    std::istringstream lines(boards);
    for (std::string line; boards_.size() < 10'000 && lines >> line;) {
      boards_.push_back(boggle::Board::parse(line, {dictionary.language()}));
    }
  }

  void run() {
    std::vector<boggle::Score> scores(boards_.size());
    const std::uint64_t states_before = scorer_.search().usage().states;
    const auto start = std::chrono::steady_clock::now();
    scorer_.score(boards_, {}, scores);
    best_ = std::min<Nanoseconds>(best_, std::chrono::steady_clock::now() - start);
    states_ = static_cast<double>(scorer_.search().usage().states - states_before);
  }

  double states_a_board() const { return states_ / static_cast<double>(boards_.size()); }
  // In the best run.
  double nanoseconds_a_state() const { return best_.count() / states_; }

 private:
  using Nanoseconds = std::chrono::duration<double, std::nano>;

  boggle::detail::Scorer scorer_;
  std::vector<boggle::Board> boards_;
  Nanoseconds best_ = Nanoseconds::max();
  double states_ = 0;
};

}  // namespace bench
