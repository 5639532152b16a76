#include <algorithm>
#include <deque>
#include <utility>

#include "base/ordered_jobs.hpp"
#include "boggle/stream.hpp"
#include "stream/board_lines.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

struct Stretch {
  std::size_t first;
  std::size_t end;
  std::size_t done = 0;
  LineNotes notes{};
};

class StretchScorer {
 public:
  StretchScorer(Scorer scorer, std::optional<Size> size, const StreamOptions& options)
      : scorer_(std::move(scorer)),
        options_(options),
        reader_(noting_options(scorer_, size, {[this](const Message& notice) {
                                 notes_->add(notice.at(place_of(index_)));
                               }})) {}

  void score(std::span<const GivenBoard> boards, Stretch& stretch, std::span<Score> scores) {
    notes_ = &stretch.notes;
    bool goes_on = true;
    const auto keep_score = [&](std::size_t index, const Board& /*board*/, const Score& score) {
      scores[index] = score;
      goes_on = score.undecided == 0;
      stretch.done += goes_on ? 1 : 0;
      return goes_on;
    };
    const auto locate = [&](const Error& error, std::size_t index) {
      return error.at(place_of(index), error.line());
    };
    const auto flush = [&] { batch_.score(scorer_, options_.control, keep_score, locate); };
    for (index_ = stretch.first; goes_on && index_ < stretch.end; ++index_) {
      try {
        read(boards[index_], batch_.next());
      } catch (const Error& error) {
        flush();
        if (goes_on) throw locate(error, index_);
        return;
      }
      if (batch_.keep(index_)) flush();
    }
    flush();
  }

 private:
  std::string place_of(std::size_t index) const {
    return concat(options_.name, "[", options_.first_index + index, "]");
  }

  void read(const GivenBoard& given, Board& board) {
    if (const auto* const text = std::get_if<std::string_view>(&given)) {
      // The lines of a file often come with their ends.
      reader_.read(text->substr(0, text->find_last_not_of("\r\n") + 1), board);
    } else {
      board = *std::get<const Board*>(given);
    }
  }

  Scorer scorer_;
  const StreamOptions& options_;
  BoardReader reader_;
  BoardBatch<std::size_t> batch_;
  // Of the board in hand.
  std::size_t index_ = 0;
  LineNotes* notes_ = nullptr;
};

}  // namespace

std::vector<Score> score_many(std::span<const GivenBoard> boards, const Dictionary& dictionary,
                              const Rules& rules, std::optional<Size> size,
                              const StreamOptions& options) {
  const std::size_t threads =
      std::clamp<std::size_t>(boards.size(), 1, thread_count(options.control));
  const std::size_t length = std::clamp<std::size_t>(boards.size() / (4 * threads), 1, 4096);
  std::deque<StretchScorer> scorers;
  while (scorers.size() < threads) scorers.emplace_back(Scorer(dictionary, rules), size, options);

  std::vector<Score> scores(boards.size());
  std::size_t taken = 0;
  std::size_t done = 0;
  LineNotes notes;
  const auto take = [&]() -> std::optional<Stretch> {
    if (taken == boards.size()) return std::nullopt;
    const std::size_t first = std::exchange(taken, std::min(taken + length, boards.size()));
    return Stretch{first, taken};
  };
  const auto work = [&](std::size_t thread, Stretch& stretch) {
    scorers[thread].score(boards, stretch, scores);
  };
  const auto deliver = [&](const Stretch& stretch) {
    notes.add(stretch.notes, options);
    done += stretch.done;
    return done == stretch.end;
  };
  OrderedJobs<Stretch>({.threads = threads}).run({take, work, deliver});
  scores.resize(done);
  return scores;
}

}  // namespace boggle
