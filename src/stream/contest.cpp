#include <algorithm>
#include <array>
#include <utility>

#include "boggle/stream.hpp"
#include "game/solution.hpp"
#include "stream/contest_reader.hpp"
#include "stream/output.hpp"
#include "text/catalogue.hpp"

namespace boggle {

using namespace detail;

namespace {

Dictionary read_dictionary(ContestReader& reader, const StreamOptions& options) {
  std::vector<std::string> words = reader.read_words();
  const auto too_long = std::erase_if(
      words, [](const std::string& word) { return word.size() > Dictionary::max_word_length; });
  if (too_long > 0) notify(options.on_notice, say::skipped_long_words(too_long).at(options.name));
  return Dictionary::from_words(words);
}

// Collects grids, so that they are searched in batches.
class Contest {
 public:
  Contest(std::istream& input, std::ostream& output, const StreamOptions& options)
      : reader_(input, options.name),
        output_(output),
        control_(options.control),
        dictionary_(read_dictionary(reader_, options)),
        search_(WordSet::of(dictionary_), {}) {}

  std::optional<Unfinished> run() {
    reader_.text().before_waiting([this] { return answer_and_flush(); });
    try {
      while (!unfinished_) {
        const std::size_t slot = count_;
        const std::size_t line = reader_.read_grid(boards_[slot]);
        if (line == 0) break;
        // The earlier grids are answered if reading has to wait.
        if (count_ != slot) std::swap(boards_[slot], boards_[count_]);
        const bool small = is_small(boards_[count_].size());
        lines_[count_++] = line;
        if (count_ == boards_.size() || !small) answer();
        if (answers_.size() > 1 << 15) answer_and_flush();
      }
    } catch (const Error&) {
      if (!output_ || answer_and_flush()) throw;
    }
    answer_and_flush();
    return unfinished_;
  }

 private:
  // Returns whether to go on.
  bool answer_and_flush() {
    answer();
    write_and_flush(output_, answers_);
    answers_.clear();
    return !unfinished_;
  }

  void answer() {
    const std::size_t count = std::exchange(count_, 0);
    if (count == 0) return;
    if (control_.stopped()) {
      unfinished_ = {lines_[0], {}};
      return;
    }
    const Lexicon& lexicon = WordSet::of(dictionary_).lexicon;
    std::size_t answered = count;
    search_.for_each_word(
        {boards_.data(), count}, control_,
        [&](std::size_t grid, WordId word) { found_[grid].push_back(word); },
        [&](std::size_t grid, const std::vector<WordId>& words) {
          if (unfinished_) return;
          unfinished_ = {lines_[grid], spellings_of(words, lexicon)};
          answered = grid + 1;
        });
    for (std::size_t grid = 0; grid < answered; ++grid) {
      std::sort(found_[grid].begin(), found_[grid].end());
      for (const WordId word : found_[grid]) answers_.append(lexicon.spellings(word)) += '\n';
      answers_ += "-\n";
      found_[grid].clear();
    }
    if (!is_small(boards_[count - 1].size())) boards_[count - 1] = {};
  }

  ContestReader reader_;
  std::ostream& output_;
  const Control& control_;
  Dictionary dictionary_;
  Search search_;
  std::array<Board, Search::batch_size> boards_;
  std::array<std::size_t, Search::batch_size> lines_{};
  std::array<std::vector<WordId>, Search::batch_size> found_;
  std::size_t count_ = 0;
  std::string answers_;
  std::optional<Unfinished> unfinished_;
};

}  // namespace

std::optional<Unfinished> solve_contest(std::istream& input, std::ostream& output,
                                        const StreamOptions& options) {
  return Contest(input, output, options).run();
}

}  // namespace boggle
