#include "make/generate/inspector.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "text/strings.hpp"
#include "words/stock.hpp"

namespace boggle::detail {
namespace {

// A miss of this much is about as bad as half the words that were ordered.
constexpr std::int64_t half_missed = 1 << 19;
constexpr std::int64_t miss_a_word = half_missed / 8;  // That must not be there.

constexpr int long_word = 7;  // In letters.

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

// Where only long words count, the others would take most of the search.
Dictionary words_to_count(const Plan& plan) {
  if (plan.rules.min_length < long_word || !(needs_score(plan.order) || plan.order.no_dead_tiles))
    return plan.dictionary;
  WordSet words = WordSet::of(plan.dictionary);
  words.trie = words.trie.keeping(words.lexicon, [&](WordId word) {
    return words.lexicon.length(word) >= plan.rules.min_length;
  });
  return std::move(words).to_dictionary(plan.dictionary.language());
}

// Whether the window around any cell is the whole board.
bool spans(const Trie& trie, Size size) {
  return trie.longest >= std::max(size.rows, size.columns);
}

// Counts words that must not be on the board against it. Returns one of them.
std::optional<WordId> blame(ForbiddenWords& words, const Draft& draft, std::int64_t most_miss,
                            Inspector::Report& report) {
  const Board& board = draft.board();
  // Counting first pays where most drafts are not kept. Most changes to a large one are, unless
  // planted words keep it from ever getting rid of these.
  const bool counts_first = is_small(board.size()) || !draft.routes.empty() || most_miss == 0;
  std::int64_t count = counts_first ? words.count() : -1;
  const Sightings* sightings = nullptr;
  if (count < 0 || (count > 0 && report.miss + count * miss_a_word <= most_miss)) {
    sightings = &words.find();
    count = std::ssize(sightings->words);
  }
  report.miss += count * miss_a_word;
  report.work += 500 + 300 * count;
  if (sightings == nullptr || count == 0) return std::nullopt;
  const Path& cells = sightings->cells;
  report.culprits.reserve(report.culprits.size() + cells.size());
  for (const Cell cell : cells) report.culprits.push_back(index_of(cell, board.size()));
  if (!report.avoided_word) report.forbidden_path = {sightings->last_path, cells.size()};
  return sightings->words.back();
}

}  // namespace

Inspector::Inspector(const Plan& plan, const Control& control)
    : order_(plan.order),
      method_(plan.method),
      planted_(plan.planted),
      control_(control),
      words_(WordSet::of(plan.dictionary)),
      scorer_(words_to_count(plan), plan.rules),
      tile_search_(words_.lexicon, Adjacency(plan.rules), plan.rules.min_length, control) {
  const Order& order = plan.order;
  const Rules& rules = plan.rules;
  if (order.no_dead_tiles && method_ == Method::simple) {
    const Lexicon& lexicon = words_.lexicon;
    short_words_ = words_.trie.keeping(lexicon, [&](WordId word) {
      return lexicon.length(word) >= rules.min_length &&
             lexicon.length(word) - 1 <= rules.min_length;
    });
  }
  if (plan.dictionary.is_clean()) scorer_.check(plan.source.start().board());
  if (order.avoid) Scorer(*order.avoid, rules).check(plan.source.start().board());
  if (rules.straight) {
    strays_.emplace(plan, control);
    return;
  }
  if (plan.dictionary.is_clean()) {
    rude_.emplace(Stock::of(plan.dictionary).selection->rude(), Adjacency(rules), plan.planted,
                  control);
  }
  if (!order.avoid) return;
  avoided_.emplace(WordSet::of(*order.avoid), Adjacency(rules), std::span<WordToPlant>(), control);
}

Inspector::Report Inspector::inspect(const Draft& draft, std::int64_t most_miss, bool is_change) {
  const Board& board = draft.board();
  const auto cells = static_cast<std::int64_t>(area(board.size()));
  Report report;
  report.work = least_work(board.size());
  if (needs_score(order_)) count_words(board, report);
  find_forbidden_words(draft, most_miss, is_change, report);
  report.only_too_few = report.miss == miss_of(report.words, {order_.words.min}) +
                                           miss_of(report.points, {order_.points.min});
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
  for (const std::size_t cell : draft.free) draft.tiles.set(cell, hole_tile);
  draft.routes.resize(planted_.size());
  Report report;
  report.work = least_work(draft.tiles.size());
  find_forbidden_words(draft, any_miss, false, report);
  return report;
}

void Inspector::find_forbidden_words(const Draft& draft, std::int64_t most_miss, bool is_change,
                                     Report& report) {
  if (strays_) return find_stray_words(draft, report);
  if (avoided_) avoided_->look_at(draft, is_change);
  if (rude_) rude_->look_at(draft, is_change);
  if (avoided_) report.avoided_word = blame(*avoided_, draft, most_miss, report);
  const std::int64_t miss_so_far = report.miss;
  if (rude_) blame(*rude_, draft, most_miss, report);
  report.has_rude_word = report.miss > miss_so_far;
  // A search that was stopped may have missed one.
  if ((avoided_ || rude_) && control_.stopped()) ++report.miss;
}

void Inspector::find_stray_words(const Draft& draft, Report& report) {
  StrayWords::Report strays = strays_->on(draft);
  report.miss +=
      miss_a_word * static_cast<std::int64_t>(strays.count) + (control_.stopped() ? 1 : 0);
  report.work += 8 * least_work(draft.tiles.size());
  report.avoided_word = strays.avoided;
  report.has_rude_word = strays.has_rude;
  report.repeated_word = strays.repeated;
  report.culprits = std::move(strays.cells);
  report.forbidden_path = {0, strays.first_size};
}

// A climb that is stuck tries the same few changes again and again.
const Inspector::Scored& Inspector::recall_or_score(const Board& board) {
  if (++boards_scored_ == 1000) scored_.resize(1 << 14);
  const std::uint64_t fingerprint = fingerprint_of(board);
  Scored& scored = scored_[fingerprint & (scored_.size() - 1)];
  if (scored.fingerprint != fingerprint)
    scored = {fingerprint, scorer_.score(board, control_), scorer_.longest_word()};
  return scored;
}

void Inspector::count_words(const Board& board, Report& report) {
  const auto& [fingerprint, score, longest] = recall_or_score(board);
  report.words = static_cast<std::int64_t>(score.words);
  report.points = score.points;
  report.longest = longest;
  if (score.undecided > 0) report.miss += half_missed;
  report.work += 20 * report.words;
  report.miss += miss_of(report.words, order_.words) + miss_of(report.points, order_.points) +
                 std::max(0, order_.min_longest - report.longest) * half_missed / 4;
}

void Inspector::find_dead_tiles(const Board& board, Report& report) {
  std::vector<bool> used(area(board.size()));
  const auto mark = [&](const Trie& trie, std::optional<Cell> through) {
    Sightings sightings{.has_every_path = false};
    through ? tile_search_.find_through(board, *through, trie, sightings)
            : tile_search_.find(board, trie, sightings);
    for (const Cell cell : sightings.cells) used[index_of(cell, board.size())] = true;
    return 5000 + 300 * std::ssize(sightings.words) + 20 * sightings.states;
  };
  // Each word gives only one of its paths, so the other tiles are asked about one by one. Short
  // words usually answer, and need only the cells nearby.
  const std::array<const Trie*, 2> tries = {&short_words_, &words_.trie};
  if (is_small(board.size())) report.work += mark(*tries[1], std::nullopt);
  // Where a word can span the board, asking about any dead tile takes the same states. So once they
  // seem many, they are all found at once, and only that work is counted.
  std::array<std::int64_t, 2> last_work{};
  std::vector<bool> live;
  bool is_over = false;
  for (std::size_t cell = 0; cell < used.size(); ++cell) {
    if (tiles_of(board)[cell] == hole_tile || used[cell]) continue;
    const bool is_dead = !live.empty() && !live[cell];
    std::array<std::int64_t, 2> work = last_work;
    for (std::size_t i = 0; i < tries.size() && !used[cell]; ++i) {
      const bool is_known = is_dead && spans(*tries[i], board.size());
      is_over = is_over || report.work >= most_work || (!is_known && control_.stopped());
      if (is_over) break;
      if (!is_known) work[i] = mark(*tries[i], cell_at(cell, board.size()));
      report.work += work[i];
    }
    if (used[cell]) continue;
    last_work = work;
    report.culprits.push_back(cell);
    if (report.culprits.size() == 3 && !is_over && spans(*tries[1], board.size()))
      live = live_tiles(board);
  }
  report.miss += std::ssize(report.culprits);
}

void Inspector::find_all_dead_tiles(const Board& board, Report& report) {
  const std::vector<bool> live = live_tiles(board);
  for (std::size_t cell = 0; cell < live.size(); ++cell) {
    if (!live[cell] && tiles_of(board)[cell] != hole_tile) report.culprits.push_back(cell);
  }
  report.work += 4000 * std::ssize(live);
  report.miss += std::ssize(report.culprits);
}

std::vector<bool> Inspector::live_tiles(const Board& board) {
  Request request = scorer_.request(control_);
  request.paths = false;
  const Hints hints = scorer_.search().hints(board, request);
  std::vector<bool> live(area(board.size()));
  const auto mark = [&](WordId word, Steps steps) {
    if (!scorer_.prices().counts(request.lexicon.length(word))) return;
    for (const Step step : steps) live[step.cell] = true;
  };
  // Long words are few, but one may have very many paths.
  const bool are_long = scorer_.rules().min_length >= long_word;
  if ((!are_long && hints.walk_if_few(0, mark)) || control_.stopped()) return live;
  std::vector<WordId> found;
  for (const Find& find : scorer_.find(board, request).found) found.push_back(find.word);
  std::sort(found.begin(), found.end());
  const std::vector<std::size_t> uses = hints.count_tiles(found).uses;
  return {uses.begin(), uses.end()};
}

Message Inspector::name_forbidden_word(const Report& report) const {
  if (!report.avoided_word || !order_.avoid) return say::a_rude_word();
  return say::quoted(WordSet::of(*order_.avoid).lexicon.spelling(*report.avoided_word));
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
  if (report.has_rude_word) add(say::no_rude_word(), 1);
  if (report.repeated_word)
    add(say::each_word_once(), say::found_twice(planted_[*report.repeated_word].text));
  if (missed.empty()) add(say::no_dead_tiles(), report.culprits.size());
  return say::found_no_board(missed);
}

}  // namespace boggle::detail
