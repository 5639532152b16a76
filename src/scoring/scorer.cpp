#include "scoring/scorer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/radix_sort.hpp"
#include "text/strings.hpp"

namespace boggle::detail {

Scorer::Scorer(Dictionary dictionary, Rules rules, const Tuning& tuning)
    : dictionary_(std::move(dictionary)),
      prices_(std::move(rules)),
      search_(words(), Adjacency(prices_.rules()), tuning) {}

Findings Scorer::find(const Board& board, const Request& request) {
  check(board);
  if (const auto cell = request.through; cell && !is_inside(*cell, board.size())) {
    throw Error(say::tile_outside(cell->row + 1LL, cell->column + 1LL, to_string(board.size())));
  }
  Findings findings = search_.find(board, request);
  const auto too_short = [&](WordId word) { return !prices_.counts(request.lexicon.length(word)); };
  std::erase_if(findings.found, [&](const Find& find) { return too_short(find.word); });
  std::erase_if(findings.undecided, too_short);
  return findings;
}

PricedWords Scorer::solve(const Board& board, const Request& request) {
  Request any_path = request;
  any_path.paths = request.paths && !prices_.goes_by_path();
  // The windows of a large board are quicker once they know the short words too.
  if (is_small(board.size())) any_path.shortest = rules().min_length;
  Findings findings = find(board, any_path);
  // Sorting the numbers alone is much quicker than sorting the finds.
  std::vector<std::uint64_t> order;
  order.reserve(findings.found.size());
  for (const Find& find : findings.found)
    order.push_back(std::uint64_t{find.word} << 32 | order.size());
  radix_sort(order, 32, static_cast<int>(std::bit_width(request.lexicon.entries.size())));
  PricedWords words{{}, std::move(findings.undecided)};
  words.found.reserve(order.size());
  for (const std::uint64_t key : order) {
    Find& find = findings.found[key & 0xFFFF'FFFF];
    words.found.push_back(
        {find.word, prices_.of_word(request.lexicon.length(find.word)), std::move(find.path)});
  }
  if (prices_.goes_by_path()) price_best_paths(board, request, words);
  return words;
}

void Scorer::price_best_paths(const Board& board, const Request& request, PricedWords& words) {
  find_best_paths(search_.hints(board, request), prices_, words.found);
  for (PricedWord& word : words.found) {
    if (word.points < 0) {
      words.undecided.push_back(word.word);
    } else {
      word.points = checked(prices_.of_path(word.points, request.lexicon.length(word.word)));
    }
  }
  std::erase_if(words.found, [](const PricedWord& word) { return word.points < 0; });
}

std::vector<WordId> Scorer::score(std::span<const Board> boards, const Control& control,
                                  std::span<Score> scores, WordCounts* counts) {
  for (const Board& board : boards) check(board);
  std::vector<WordId> undecided;
  for (std::size_t first = 0; first < boards.size(); first += Search::batch_size) {
    const std::size_t count = std::min(Search::batch_size, boards.size() - first);
    const Batch batch{boards.subspan(first, count), control, &scores[first], counts, undecided};
    prices_.goes_by_path() ? score_by_path(batch) : score_by_length(batch);
  }
  return undecided;
}

void Scorer::score_by_length(const Batch& batch) {
  Score* const scores = batch.scores;
  std::fill_n(scores, batch.boards.size(), Score{});
  const auto on_undecided = [&](std::size_t board, std::vector<WordId> open) {
    scores[board].undecided = open.size();
    if (batch.undecided.empty()) batch.undecided = std::move(open);
  };
  search_.for_each_word(batch.boards, batch.control,
                        Search::OnlyCount{std::max(1, rules().min_length), batch.counts},
                        on_undecided);
  for (std::size_t i = 0; i < batch.boards.size(); ++i) {
    const Score totals = prices_.of_words(search_.words_by_length(i));
    scores[i].points = totals.points;
    scores[i].words = totals.words;
  }
}

void Scorer::score_by_path(const Batch& batch) {
  const auto tally = [&](std::size_t board, LevelSearch& paths, std::size_t grid) {
    if (!path_tally_.take(batch.boards[board], prices_)) return false;
    const auto total = path_tally_.count(paths, grid, words().trie, prices_, batch.counts);
    batch.scores[board] = total.score;
    longest_by_path_ = total.longest;
    return true;
  };
  search_.list_every_path(batch.boards, batch.control, tally, [&](std::size_t board) {
    PricedWords priced = solve(batch.boards[board], request(batch.control));
    Score& score = batch.scores[board] = {0, priced.found.size(), priced.undecided.size()};
    longest_by_path_ = 0;
    for (const PricedWord& word : priced.found) {
      score.points = checked(plus(score.points, word.points));
      if (batch.counts != nullptr && score.undecided == 0) batch.counts->add(word.word);
      longest_by_path_ = std::max(longest_by_path_, words().lexicon.length(word.word));
    }
    if (batch.undecided.empty()) batch.undecided = std::move(priced.undecided);
  });
}

Score Scorer::score(const Board& board, const Control& control) {
  Score result;
  score({&board, 1}, control, {&result, 1});
  return result;
}

int Scorer::longest_word() const {
  if (prices_.goes_by_path()) return longest_by_path_;
  const auto by_length = search_.words_by_length(0);
  int length = std::max(0, static_cast<int>(by_length.size()) - 1);
  while (length > 0 && by_length[static_cast<std::size_t>(length)] == 0) --length;
  return prices_.counts(length) ? length : 0;
}

void Scorer::check(const Board& board) const {
  if (tiles_of(board).empty()) check_limits({});
  if (!marks_of(board).empty() && !prices_.goes_by_path()) {
    throw Error(say::board_needs_values());
  }
  if (board.language() == dictionary_.language()) return;
  throw Error(say::languages_differ(board.language().name(), dictionary_.language().name()));
}

}  // namespace boggle::detail
