#include "stats/census.hpp"

#include <algorithm>
#include <utility>

namespace boggle::detail {

void ValueCounter::add(std::int64_t value) {
  min_ = std::min(min_, value);
  max_ = std::max(max_, value);
  add_to_sum(static_cast<std::uint64_t>(value));
  if (std::cmp_less(value, small_.size())) {
    ++small_[static_cast<std::size_t>(value)];
    return;
  }
  std::int64_t unit = 1;
  while (value / unit >= 1'000'000) unit *= 10;
  ++large_[value / unit * unit];
}

void ValueCounter::add_to_sum(std::uint64_t value) {
  sum_ += value;
  carries_ += sum_ < value ? 1 : 0;
}

void ValueCounter::merge(const ValueCounter& other) {
  for (std::size_t value = 0; value < small_.size(); ++value) small_[value] += other.small_[value];
  for (const auto& [value, count] : other.large_) large_[value] += count;
  min_ = std::min(min_, other.min_);
  max_ = std::max(max_, other.max_);
  add_to_sum(other.sum_);
  carries_ += other.carries_;
}

Distribution ValueCounter::distribution() const {
  Distribution result{min_, max_};
  std::uint64_t boards = 0;
  const auto add_bin = [&](std::int64_t value, std::uint64_t count) {
    if (count > 0) result.values.push_back({value, value, count});
    boards += count;
  };
  for (std::size_t value = 0; value < small_.size(); ++value)
    add_bin(static_cast<std::int64_t>(value), small_[value]);
  for (const auto& [value, count] : large_) add_bin(value, count);
  if (boards == 0) return {};
  result.mean = (static_cast<double>(carries_) * 0x1p64 + static_cast<double>(sum_)) /
                static_cast<double>(boards);
  return result;
}

void Census::add(const Board& board, const Score& score, std::uint64_t place) {
  ++boards_;
  points_.add(score.points);
  words_.add(static_cast<std::int64_t>(score.words));
  offer_as_best(board, score, place);
}

void Census::offer_as_best(const Board& board, const Score& score, std::uint64_t place) {
  if (best_ && std::pair(-score.points, place) >= std::pair(-best_->score.points, place_of_best_))
    return;
  best_ = {board, score};
  place_of_best_ = place;
}

void Census::merge(Census& other) {
  const std::vector<std::uint64_t>& totals = other.counts_.totals();
  for (const WordId word : list_.trie.words) counts_.add(word, totals[word]);
  boards_ += other.boards_;
  points_.merge(other.points_);
  words_.merge(other.words_);
  if (other.best_) offer_as_best(other.best_->board, other.best_->score, other.place_of_best_);
}

Statistics Census::statistics(const Prices& prices) {
  const Lexicon& lexicon = list_.lexicon;
  const std::vector<std::uint64_t>& totals = counts_.totals();
  std::vector<WordId> words;
  for (const WordId word : list_.trie.words) {
    if (totals[word] > 0 && prices.counts(lexicon.length(word))) words.push_back(word);
  }
  std::sort(words.begin(), words.end(), [&](WordId a, WordId b) {
    return totals[a] != totals[b] ? totals[a] > totals[b] : lexicon.precedes(a, b);
  });
  Statistics result{boards_, points_.distribution(), words_.distribution(), {}, best_};
  result.likeliest.reserve(words.size());
  for (const WordId word : words)
    result.likeliest.push_back({std::string(lexicon.spelling(word)), totals[word]});
  return result;
}

}  // namespace boggle::detail
