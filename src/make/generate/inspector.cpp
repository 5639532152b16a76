#include "make/generate/inspector.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "search/paths/hints.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

// Spelled out, so that retuning the defaults cannot change a seed's boards.
Tuning tuning_of_seeds() {
  return {
      .budget = [](std::uint64_t trie_nodes,
                   std::uint64_t cells) { return trie_nodes * (8 + cells / 128) + 128 * cells; },
      .window_side = 128,
      .as_first_released = true};
}

// A miss of this much is about as bad as half the words that were ordered.
constexpr std::int64_t half_missed = 1 << 19;

std::int64_t miss_of(std::int64_t value, const Range& range) {
  const std::int64_t nearest =
      std::min(std::max(value, range.min), range.max.value_or(std::max(value, range.min)));
  if (nearest == value) return 0;
  const std::int64_t scale = std::max<std::int64_t>(nearest, 20);
  const std::int64_t shrink = scale / half_missed + 1;  // Keeps the product in range.
  return 1 + std::min<std::int64_t>(std::abs(value - nearest) / shrink, 1LL << 40) * 2 *
                 half_missed / (scale / shrink);
}

Message in_words(const Range& range, const WordingOf<1>& counted) {
  if (!range.max) return say::at_least(counted(range.min));
  if (range.min <= 0) return say::at_most(counted(*range.max));
  return say::between(range.min, counted(*range.max));
}

// Counts words that must not be on the board against it. Returns one of them.
std::optional<WordId> blame(const Findings& findings, const Board& board,
                            Inspector::Report& report) {
  for (const Find& find : findings.found) {
    for (const Cell cell : find.path) report.culprits.push_back(index_of(cell, board.size()));
  }
  const auto count = std::ssize(findings.found) + std::ssize(findings.undecided);
  report.miss += count * half_missed / 8;
  report.work += 500 + 300 * count;
  return findings.found.empty() ? std::nullopt : std::optional(findings.found.back().word);
}

}  // namespace

Inspector::Inspector(const Plan& plan, const Control& control)
    : order_(plan.order),
      method_(plan.method),
      control_(control),
      scorer_(plan.dictionary, plan.rules, tuning_of_seeds()) {
  const Order& order = plan.order;
  const Rules& rules = plan.rules;
  if (order.no_dead_tiles && method_ == Method::simple) {
    const Lexicon& lexicon = scorer_.words().lexicon;
    short_words_ = scorer_.words().trie.keeping(lexicon, [&](WordId word) {
      return lexicon.length(word) >= rules.min_length &&
             lexicon.length(word) - 1 <= rules.min_length;
    });
  }
  if (plan.dictionary.is_clean()) {
    std::vector<std::u32string> planted;
    planted.reserve(plan.planted.size());
    for (const WordToPlant& word : plan.planted) planted.push_back(word.letters);
    rude_.emplace(rules, plan.dictionary.language(), planted, tuning_of_seeds());
  }
  if (!order.avoid) return;
  Rules any_length = rules;
  any_length.min_length = 1;
  avoid_scorer_.emplace(*order.avoid, any_length, tuning_of_seeds());
}

Inspector::Report Inspector::inspect(const Draft& draft) {
  const Board& board = draft.board();
  const auto cells = static_cast<std::int64_t>(area(board.size()));
  Report report;
  report.work = least_work(board.size());
  if (needs_score(order_)) count_words(board, report);
  find_forbidden_words(draft, report);
  if (order_.no_dead_tiles) {
    // The dearest test comes last. Until then, every tile counts as dead.
    if (report.miss > 0) {
      report.miss += cells;
    } else {
      method_ == Method::simple ? find_dead_tiles(board, report)
                                : find_all_dead_tiles(board, report);
      report.only_dead_tiles = true;
    }
  }
  return report;
}

Inspector::Report Inspector::inspect_fixed_tiles(Draft draft) {
  const std::size_t cells = area(draft.tiles.size());
  for (std::size_t cell = 0; cell < cells; ++cell) {
    if (draft[cell] == Draft::unset) draft.tiles.set(cell, hole_tile);
  }
  Report report;
  report.work = least_work(draft.tiles.size());
  find_forbidden_words(draft, report);
  return report;
}

void Inspector::find_forbidden_words(const Draft& draft, Report& report) {
  const Board& board = draft.board();
  if (avoid_scorer_) {
    report.avoided_word =
        blame(avoid_scorer_->find(board, avoid_scorer_->request(control_)), board, report);
  }
  if (rude_) report.rude_word = blame(rude_->find(board, draft.routes, control_), board, report);
}

void Inspector::count_words(const Board& board, Report& report) {
  const Score score = scorer_.score(board, control_);
  report.words = static_cast<std::int64_t>(score.words);
  report.points = score.points;
  report.longest = scorer_.longest_word();
  if (score.undecided > 0) report.miss += half_missed;
  report.work += 20 * report.words;
  report.miss += miss_of(report.words, order_.words) + miss_of(report.points, order_.points) +
                 std::max(0, order_.min_longest - report.longest) * half_missed / 4;
}

void Inspector::find_dead_tiles(const Board& board, Report& report) {
  std::vector<bool> used(area(board.size()));
  const auto mark = [&](const Trie& trie, std::optional<Cell> through) {
    const std::uint64_t states = scorer_.search().usage().states;
    Request request = scorer_.request(trie, control_);
    request.through = through;
    const Findings findings = scorer_.find(board, request);
    report.work += 5000 + 300 * std::ssize(findings.found) +
                   20 * static_cast<std::int64_t>(scorer_.search().usage().states - states);
    for (const Find& find : findings.found) {
      for (const Cell cell : find.path) used[index_of(cell, board.size())] = true;
    }
  };
  // Each word gives only one of its paths, so the other tiles are asked about one by one. Short
  // words usually answer, and need only the cells nearby.
  const WordSet& words = scorer_.words();
  if (is_small(board.size())) mark(words.trie, std::nullopt);
  for (std::size_t cell = 0; cell < used.size(); ++cell) {
    if (tiles_of(board)[cell] == hole_tile) continue;
    for (const Trie* trie : {&std::as_const(short_words_), &words.trie}) {
      if (!used[cell] && report.work < most_work && !control_.stopped())
        mark(*trie, cell_at(cell, board.size()));
    }
    if (!used[cell]) report.culprits.push_back(cell);
  }
  report.miss += std::ssize(report.culprits);
}

void Inspector::find_all_dead_tiles(const Board& board, Report& report) {
  Request request = scorer_.request(control_);
  request.paths = false;
  const Search& search = scorer_.search();
  const Grid grid = Grid::whole(board, search.adjacency());
  std::vector<std::size_t> uses(area(board.size()));
  const auto mark = [&](WordId word, Steps steps) {
    if (!scorer_.prices().counts(request.lexicon.length(word))) return;
    for (const Step step : steps) uses[step.cell] = 1;
  };
  if (!walk_if_few(grid, request, 0, search.tuning(), mark)) {
    std::vector<WordId> words;
    for (const Find& find : scorer_.find(board, request).found) words.push_back(find.word);
    std::sort(words.begin(), words.end());
    uses = count_tiles(grid, words, request, search.tuning()).uses;
  }
  for (std::size_t cell = 0; cell < uses.size(); ++cell) {
    if (uses[cell] == 0 && tiles_of(board)[cell] != hole_tile) report.culprits.push_back(cell);
  }
  report.work += 4000 * std::ssize(uses);
  report.miss += std::ssize(report.culprits);
}

Message Inspector::name_forbidden_word(const Report& report) const {
  if (!report.avoided_word || !avoid_scorer_) return say::a_rude_word();
  return say::quoted(avoid_scorer_->words().lexicon.spelling(*report.avoided_word));
}

Message Inspector::explain(const Report& report) const {
  std::vector<Message> missed;
  const auto add = [&](const Message& wanted, const auto& nearest) {
    missed.push_back(say::nearest(wanted, nearest));
  };
  if (miss_of(report.words, order_.words) > 0)
    add(in_words(order_.words, say::words), report.words);
  if (miss_of(report.points, order_.points) > 0)
    add(in_words(order_.points, say::points), report.points);
  if (report.longest < order_.min_longest)
    add(say::longest_word(order_.min_longest), report.longest);
  if (report.avoided_word) add(say::no_avoided_word(), name_forbidden_word(report));
  if (report.rude_word) add(say::no_rude_word(), 1);
  if (missed.empty()) add(say::no_dead_tiles(), report.culprits.size());
  return say::found_no_board(missed);
}

}  // namespace boggle::detail
