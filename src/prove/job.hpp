#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "base/watch.hpp"
#include "prove/arena.hpp"
#include "prove/board_space.hpp"
#include "prove/class_layout.hpp"
#include "prove/word_patterns.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

// What the proof of one part found.
struct PartRecord {
  std::uint64_t part = 0;
  std::uint64_t microseconds = 0;
  std::map<Filling, std::int64_t> boards{};
};

// One question, and all that its threads share.
class ProofJob {
 public:
  ProofJob(Dictionary words, Rules game, Question asked);

  // Names all that the meaning of a record depends on, a line for each.
  const std::string& description() const { return description_; }
  // Boards below this are not wanted. When the best are, it rises with each better one that is
  // seen. Some board always reaches it then, so what a record lacks is never among the best.
  std::int64_t threshold() const { return threshold_; }
  void raise_threshold(std::int64_t reached);
  // When the best are wanted, starts the threshold at what a quick search reaches.
  void search_for_threshold(const Control& control);

  // More boards tie at this value than can be listed.
  void note_crowd(std::int64_t value);
  bool is_crowded() const { return !question.at_least && crowd_ >= threshold_; }
  // While it is crowded, calls climb(part) to raise the threshold to the best of that part. Throws
  // Error if no board is better.
  void leave_crowd(const std::function<void(std::uint64_t)>& climb);

  const Dictionary dictionary;
  const Rules rules;
  const Question question;
  const BoardSpace space;
  const WordPatterns patterns;

 private:
  std::string description_;
  std::atomic<std::int64_t> threshold_;
  std::atomic<std::int64_t> crowd_ = -1;

  std::mutex mutex_;  // Guards the rest.
  bool has_searched_ = false;
  std::uint64_t climbed_ = 0;  // No part before this one has a board above the threshold.
};

// The boards that a job wants, by their least images, with their points or words.
class Finds {
 public:
  explicit Finds(ProofJob& job) : job_(job) {}

  // Past the limit, it throws Error if the threshold is given, and otherwise tells the job.
  void add(const Filling& filling, std::int64_t value);
  const std::map<Filling, std::int64_t>& all() const { return all_; }

 private:
  ProofJob& job_;
  std::map<Filling, std::int64_t> all_;
};

// Scores the boards of a job.
class FillingScorer {
 public:
  explicit FillingScorer(const ProofJob& job)
      : scorer_(job.dictionary, job.rules), builder_(job.space.builder(tiles_)) {}

  // Throws Stopped. `board` is then that of the filling.
  Score score(const Filling& filling, const Control& control);
  const Board& board() const { return builder_.board(); }
  const Prices& prices() const { return scorer_.prices(); }

 private:
  Scorer scorer_;
  std::vector<Tile> tiles_;
  BoardBuilder builder_;
};

// Proves parts on one thread.
class PartProver {
 public:
  PartProver(ProofJob& job, const Control& control);

  // Throws Stopped.
  PartRecord prove(std::uint64_t part);
  // Of classes that were too large, so far.
  std::size_t splits() const { return splits_; }

 private:
  // Without `finds`, they skip ties and only raise the threshold.
  void prove_class(const BoardClass& boards, Finds* finds);
  void search(const BoardClass& boards, const ClassLayout& layout, Finds* finds);
  std::vector<std::size_t> order_for(const BoardClass& boards) const;
  bool grow();

  ProofJob& job_;
  Control control_;
  Watch watch_;
  FillingScorer scorer_;
  Arena arena_;
  std::size_t splits_ = 0;
};

// Proves the parts that `next` gives, on the control's threads. Returns false if the control stops
// them. One thread at a time calls `next` and `keep`.
bool prove_each(ProofJob& job, const Control& control,
                const std::function<std::optional<std::uint64_t>()>& next,
                const std::function<void(const PartRecord&)>& keep);

}  // namespace boggle::detail
