#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "base/big_vector.hpp"
#include "prove/board_space.hpp"
#include "prove/term_tree.hpp"
#include "scoring/scorer.hpp"

namespace boggle::detail {

inline std::int64_t value_for(Goal goal, const Score& score) {
  return goal == Goal::words ? static_cast<std::int64_t>(score.words) : score.points;
}

// Boards by their least images, with their points or words. Throws Error past the limit.
class Finds {
 public:
  explicit Finds(bool keeps_only_best) : keeps_only_best_(keeps_only_best) {}

  void add(const Filling& filling, std::int64_t value);
  const std::map<Filling, std::int64_t>& all() const { return all_; }

 private:
  bool keeps_only_best_;
  std::map<Filling, std::int64_t> all_;
};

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
  // seen.
  std::int64_t threshold() const { return threshold_; }
  void raise_threshold(std::int64_t reached);
  // When the best are wanted, starts the threshold at what a quick search reaches.
  void search_for_threshold(const Control& control);

  const Dictionary dictionary;
  const Rules rules;
  const Question question;
  const BoardSpace space;
  const WordPatterns patterns;

 private:
  std::string description_;
  std::atomic<std::int64_t> threshold_;
  std::mutex mutex_;
  bool has_searched_ = false;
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

  // Nothing if the control stops it.
  std::optional<PartRecord> prove(std::uint64_t part);

 private:
  void prove_class(const BoardClass& boards, Finds& finds);
  void search(const BoardClass& boards, const ClassLayout& layout, Finds& finds);
  std::vector<std::size_t> order_for(const BoardClass& boards) const;
  bool grow();

  ProofJob& job_;
  Control control_;
  Watch watch_;
  FillingScorer scorer_;
  BigVector<Term> terms_;  // The second half is for sorting.
  BigVector<TermTree::Edge> edges_;
};

// Proves the parts that `next` gives on the control's threads, until it gives none or the control
// stops them. One thread at a time calls `next` and `keep`.
void prove_each(ProofJob& job, const Control& control,
                const std::function<std::optional<std::uint64_t>()>& next,
                const std::function<void(const PartRecord&)>& keep);

}  // namespace boggle::detail
