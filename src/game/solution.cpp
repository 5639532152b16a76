#include "game/solution.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <utility>

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

Word describe(PricedWord& priced, const Lexicon& lexicon) {
  const std::string_view first = lexicon.spelling(priced.word);
  Word word{.text = std::string(first),
            .other_spellings = {},
            .length = lexicon.length(priced.word),
            .points = priced.points,
            .common = lexicon.entries[priced.word].standing.is_within(Vocabulary::common),
            .path = std::move(priced.path),
            .grade = lexicon.grade(priced.word)};
  std::string_view others = lexicon.spellings(priced.word);
  others.remove_prefix(std::min(others.size(), first.size() + 1));
  while (!others.empty()) word.other_spellings.emplace_back(take_until(others, '\n'));
  return word;
}

// `paths` holds the word's own `path`, unless it has more than `most`.
void give_paths(Word& word, std::vector<Path> paths, std::size_t most) {
  word.more_paths = paths.size() > most;
  std::erase(paths, word.path);
  paths.insert(paths.begin(), word.path);
  paths.resize(std::min(paths.size(), most));
  word.paths = std::move(paths);
}

// `paths` is empty, or has those of each word.
Solution describe(PricedWords words, std::vector<std::vector<Path>> paths, std::size_t most_paths,
                  const Lexicon& lexicon) {
  std::vector<std::size_t> order(words.found.size());
  std::iota(order.begin(), order.end(), 0);
  if (lexicon.alphabet.has_escapes()) {
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
      return lexicon.precedes(words.found[a].word, words.found[b].word);
    });
  }
  Solution solution;
  solution.words.reserve(order.size());
  for (const std::size_t i : order) {
    Word& word = solution.words.emplace_back(describe(words.found[i], lexicon));
    if (!paths.empty()) give_paths(word, std::move(paths[i]), most_paths);
    solution.points = checked(plus(solution.points, word.points));
  }
  solution.undecided = spellings_of(std::move(words.undecided), lexicon);
  return solution;
}

std::vector<WordId> ids_of(const PricedWords& words) {
  std::vector<WordId> ids;
  ids.reserve(words.found.size());
  for (const PricedWord& word : words.found) ids.push_back(word.word);
  return ids;
}

// Moves the words for which `is_open(index)` among the undecided.
template <class IsOpen>
void leave_undecided(PricedWords& words, IsOpen is_open) {
  std::size_t index = 0;
  std::erase_if(words.found, [&](const PricedWord& word) {
    if (!is_open(index++)) return false;
    words.undecided.push_back(word.word);
    return true;
  });
}

std::vector<std::vector<std::size_t>> in_rows(std::span<const std::size_t> cells, Size size) {
  std::vector<std::vector<std::size_t>> rows;
  for (const auto width = static_cast<std::size_t>(size.columns); !cells.empty();
       cells = cells.subspan(width)) {
    rows.emplace_back(cells.begin(), cells.begin() + size.columns);
  }
  return rows;
}

}  // namespace

Solution solve(Scorer& scorer, const Trie& trie, const Board& board, const SolveOptions& options,
               const Control& control, std::vector<Path>* spare_paths) {
  Control patient = control;
  Request request = scorer.request(trie, patient);
  request.paths = options.paths || options.all_paths;
  request.through = options.through;
  if (is_small(board.size())) request.spare_paths = spare_paths;
  if (options.on_progress) request.on_progress = &options.on_progress;
  PricedWords words = scorer.solve(board, request);

  const Hints hints = scorer.search().hints(board, request);
  // If hard words have used up the time, the easy ones get a moment more, so as not to be lost.
  const auto allow_a_moment = [&] {
    if (patient.stopped())
      patient.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
  };
  std::vector<std::vector<Path>> paths;
  if (options.all_paths) {
    allow_a_moment();
    const std::size_t one_more = std::max(options.max_paths, options.max_paths + 1);
    // Handing paths over, writing them out and freeing them takes longer than listing them.
    paths =
        hints.list_paths(ids_of(words), one_more, [&](std::ptrdiff_t held, std::ptrdiff_t cells) {
          if (patient.deadline)
            *patient.deadline -= std::chrono::nanoseconds(60 * held + 20 * cells);
        });
    leave_undecided(words, [&](std::size_t i) { return paths[i].empty(); });
    std::erase(paths, std::vector<Path>());
  }
  TileCounts tiles;
  if (options.tiles) {
    // Even to write a zero for each tile of such a board would overrun the deadline.
    const bool is_huge = area(board.size()) > 1'000'000;
    if (!is_huge) allow_a_moment();
    tiles.is_counted.resize(words.found.size());
    if (!is_huge || !control.stopped()) tiles = hints.count_tiles(ids_of(words));
    leave_undecided(words, [&](std::size_t i) { return !tiles.is_counted[i]; });
    if (is_huge && words.found.empty() && !words.undecided.empty()) tiles = {};
  }
  Solution solution =
      describe(std::move(words), std::move(paths), options.max_paths, request.lexicon);
  solution.starts = in_rows(tiles.starts, board.size());
  solution.uses = in_rows(tiles.uses, board.size());
  return solution;
}

Solution describe(PricedWords words, const Lexicon& lexicon) {
  return describe(std::move(words), {}, 0, lexicon);
}

std::vector<std::string> spellings_of(std::vector<WordId> words, const Lexicon& lexicon) {
  std::sort(words.begin(), words.end(), [&](WordId a, WordId b) { return lexicon.precedes(a, b); });
  std::vector<std::string> spellings;
  spellings.reserve(words.size());
  for (const WordId word : words) spellings.emplace_back(lexicon.spelling(word));
  return spellings;
}

}  // namespace boggle::detail
