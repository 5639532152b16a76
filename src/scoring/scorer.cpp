#include "scoring/scorer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/strings.hpp"

namespace boggle::detail {

Scorer::Scorer(Dictionary dictionary, Rules rules, const Tuning& tuning)
    : dictionary_(std::move(dictionary)),
      rules_(std::move(rules)),
      prices_(rules_),
      search_(words(), {rules_.wrap, rules_.diagonals}, tuning) {}

Findings Scorer::find(const Board& board, const Request& request) {
  check(board);
  if (const auto cell = request.through; cell && !is_inside(*cell, board.size())) {
    throw Error(concat("row ", cell->row + 1LL, ", column ", cell->column + 1LL, " is outside the ",
                       to_string(board.size()), " board"));
  }
  Findings findings = search_.find(board, request);
  const auto too_short = [&](WordId word) { return !prices_.counts(request.lexicon.length(word)); };
  std::erase_if(findings.found, [&](const Find& find) { return too_short(find.word); });
  std::erase_if(findings.undecided, too_short);
  return findings;
}

std::vector<WordId> Scorer::score(std::span<const Board> boards, const Control& control,
                                  std::span<Score> scores) {
  for (const Board& board : boards) check(board);
  std::vector<WordId> undecided;
  // A count for each board and length is the least that can be done for a word.
  const auto lengths = static_cast<std::size_t>(words().trie.longest) + 1;
  for (std::size_t first = 0; first < boards.size(); first += Search::batch_size) {
    const std::size_t count = std::min(Search::batch_size, boards.size() - first);
    tally_.assign(lengths * count, 0);
    std::fill_n(&scores[first], count, Score{});
    search_.for_each_word(
        boards.subspan(first, count), control,
        [tally = tally_.data(), lengths](std::size_t board, WordId, std::uint8_t length) {
          ++tally[board * lengths + length];
        },
        [&](std::size_t board, std::vector<WordId> open) {
          std::erase_if(open,
                        [&](WordId word) { return !prices_.counts(words().lexicon.length(word)); });
          scores[first + board].undecided = open.size();
          if (undecided.empty()) undecided = std::move(open);
        });
    for (std::size_t i = 0; i < count; ++i) {
      const Score totals = prices_.of_words({&tally_[i * lengths], lengths});
      scores[first + i].points = totals.points;
      scores[first + i].words = totals.words;
    }
  }
  return undecided;
}

Score Scorer::score(const Board& board, const Control& control) {
  Score result;
  score({&board, 1}, control, {&result, 1});
  return result;
}

int Scorer::longest_word() const {
  int length = words().trie.longest;
  while (length > 0 && tally_[static_cast<std::size_t>(length)] == 0) --length;
  return prices_.counts(length) ? length : 0;
}

void Scorer::check(const Board& board) const {
  if (tiles_of(board).empty()) check_limits({});
  if (board.language() == words().language) return;
  throw Error(concat("the board was read for language ", board.language().code(),
                     ", but the dictionary for ", dictionary_.language().code()));
}

}  // namespace boggle::detail
