#include "make/generate/board_maker.hpp"

#include <algorithm>

#include "make/generate/packer.hpp"
#include "make/generate/planter.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

constexpr std::int64_t failed_planting = 500'000;

bool has_no_condition(const Plan& plan) {
  const Order& order = plan.order;
  return plan.planted.empty() && !needs_score(order) && !order.avoid && !order.no_dead_tiles &&
         !plan.dictionary.is_clean();
}

}  // namespace

BoardMaker::BoardMaker(const Plan& plan, const Control& control)
    : plan_(plan),
      control_(control),
      inspector_(plan, control),
      first_outlook_(plan, allowance()),
      outlook_(first_outlook_),
      any_roll_will_do_(has_no_condition(plan)) {
  if (plan.is_cover()) tiler_.emplace(plan, control);
}

std::int64_t BoardMaker::allowance() const {
  if (plan_.is_wary) return Inspector::most_work / 30;
  const auto cells = static_cast<std::int64_t>(area(plan_.source.size()));
  return Inspector::most_work + (plan_.method == Method::thorough ? 400'000 * cells : 0);
}

std::optional<Puzzle> BoardMaker::make(Random& random, std::int64_t& work_left) {
  constexpr std::int64_t work_for_rolling = 1'000'000;
  work_left_ = &work_left;
  if (any_roll_will_do_) {
    if (!may_go_on()) return std::nullopt;
    work_left -= Inspector::least_work(plan_.source.size());
    roll_ = plan_.source.start();
    if (!plan_.source.fill(roll_, random, control_)) return std::nullopt;
    return Puzzle{roll_.board()};
  }
  nearest_.reset();
  left_over_.clear();
  outlook_ = first_outlook_;
  packed_ = plan_.packed;
  const std::int64_t rolling_ends = work_left - work_for_rolling;
  for (std::size_t memory = 8; may_go_on();) {
    const bool rolling = work_left > rolling_ends;
    auto draft = start(random, !rolling && !plan_.long_words.empty());
    if (!draft) continue;
    const Report report = inspect(*draft, rolling ? 0 : Inspector::any_miss, false);
    if (report.miss == 0) return puzzle_of(*draft);
    if (rolling || ((plan_.is_wary || plan_.is_word_search()) && is_spoilt(*draft))) continue;
    if (improve(*draft, report, memory, random)) return puzzle_of(*draft);
    memory = std::min<std::size_t>(memory + memory / 4, 4000);
  }
  return std::nullopt;
}

std::optional<Draft> BoardMaker::start(Random& random, bool with_long_word) {
  if (tiler_) {
    return tiler_->lay_out(random, *work_left_,
                           [&](const Draft& draft) { return inspect(draft, 0, false).miss == 0; });
  }
  const bool may_pack =
      plan_.method == Method::thorough && area(plan_.source.size()) <= Packer::max_cells;
  std::optional<Draft> draft;
  // Only packing makes the words of a word search cross.
  if (!packed_ && !(may_pack && plan_.is_word_search())) draft = plant_in_turn(random);
  if (!draft && may_pack) draft = pack(random);
  if (!draft) return std::nullopt;
  // A long word is rarely rolled, and a search has no slope that leads to one.
  for (int tries = 0; with_long_word && tries < 20; ++tries) {
    const auto word = WordSet::of(plan_.dictionary).lexicon.letters(random.pick(plan_.long_words));
    if (plant(word, plan_.source, plan_.rules, *draft, random)) break;
    *work_left_ -= failed_planting;
  }
  if (!plan_.source.fill(*draft, random, control_)) draft.reset();
  return draft;
}

std::optional<Draft> BoardMaker::plant_in_turn(Random& random) {
  Draft draft = plan_.source.start();
  for (std::size_t i = 0; i < plan_.planted.size(); ++i) {
    *work_left_ -= 5000;
    if (i % 16 == 15 && control_.stopped()) return std::nullopt;
    if (plant_word(plan_.planted[i].letters, draft, random)) continue;
    *work_left_ -= failed_planting + 4 * static_cast<std::int64_t>(area(plan_.source.size()));
    unplanted_ = i;
    return std::nullopt;
  }
  return draft;
}

bool BoardMaker::plant_word(std::u32string_view word, Draft& draft, Random& random) {
  if (!plan_.is_wary) return plant(word, plan_.source, plan_.rules, draft, random);
  for (int tries = 0; tries < 50 && may_go_on(); ++tries) {
    Draft tried = draft;
    if (!plant(word, plan_.source, plan_.rules, tried, random)) break;
    if (is_spoilt(tried)) continue;
    draft = std::move(tried);
    return true;
  }
  return false;
}

// Whether no change to its free tiles could rid it of forbidden words.
bool BoardMaker::is_spoilt(const Draft& draft) {
  const Report report = inspector_.inspect_fixed_tiles(draft);
  *work_left_ -= 5000 + report.work;
  return report.miss > 0;
}

// A packing is dear to find, so once there is one, the next is a variation of it.
std::optional<Draft> BoardMaker::pack(Random& random) {
  if (packed_ && !nearest_) return packed_;
  Packer packer(plan_, random, control_);
  Draft draft = packed_.value_or(plan_.source.start());
  std::vector<std::size_t> waiting;
  for (std::size_t word = 0; word < plan_.planted.size(); ++word) {
    if (packed_ && random.below(2) == 0) continue;
    if (packed_) packer.lift(draft, word);
    waiting.push_back(word);
  }
  random.shuffle(waiting);
  if (plan_.is_word_search()) put_longest_first(waiting, plan_.planted);
  const std::size_t turns =
      2 * waiting.size() + (packed_ ? 10'000 : 100'000) / area(plan_.source.size());
  if (packer.pack(draft, waiting, turns)) {
    packed_ = std::move(draft);
  } else {
    note_left_over(draft);
  }
  *work_left_ -= 5000 + packer.work();
  return packed_;
}

void BoardMaker::note_left_over(const Draft& draft) {
  std::vector<Message> words;
  for (std::size_t word = 0; word < plan_.planted.size(); ++word) {
    if (draft.routes[word].empty()) words.push_back(say::quoted(plan_.planted[word].text));
  }
  if (left_over_.empty() || words.size() < left_over_.size()) left_over_ = std::move(words);
}

Puzzle BoardMaker::puzzle_of(const Draft& draft) const {
  Puzzle puzzle{draft.board(), {}, plan_.is_cover()};
  for (std::size_t i = 0; i < plan_.planted.size(); ++i) {
    PlantedWord word{plan_.planted[i].text, {}, i == 0 && plan_.has_spangram()};
    for (const std::size_t cell : draft.routes[i])
      word.path.push_back(cell_at(cell, plan_.source.size()));
    puzzle.planted.push_back(std::move(word));
  }
  return puzzle;
}

// The draft will be kept only if it misses by at most `most_miss`.
BoardMaker::Report BoardMaker::inspect(const Draft& draft, std::int64_t most_miss, bool is_change) {
  // A shortfall names an avoided word of the nearest board.
  if (plan_.order.avoid)
    most_miss = nearest_ ? std::max(most_miss, nearest_->miss - 1) : Inspector::any_miss;
  Report report = inspector_.inspect(draft, most_miss, is_change);
  *work_left_ -= report.work;
  outlook_.note(report, draft);
  if (outlook_.is_hopeless()) *work_left_ = 0;
  if (!nearest_ || report.miss < nearest_->miss) nearest_ = report;
  return report;
}

// Late acceptance: a change stays if it is no worse than the board is now, or was `memory` steps
// ago. More memory is slower, and escapes more dead ends.
bool BoardMaker::improve(Draft& draft, Report report, std::size_t memory, Random& random) {
  std::vector<std::int64_t> history(memory, report.miss);
  const std::size_t patience = 10 * memory + 20 * draft.free.size();
  constexpr std::size_t idle_before_a_look = 16;  // At whether the climb is lost.
  std::int64_t best = report.miss;
  Draft changed = draft;
  for (std::size_t step = 0, idle = 0; !draft.free.empty() && idle < patience && may_go_on();
       ++step, ++idle) {
    changed.tiles = draft.tiles;
    changed.cell_of_die = draft.cell_of_die;
    const bool mends = plan_.method == Method::thorough && report.only_dead_tiles &&
                       !is_small(plan_.source.size());
    mends ? mend_dead_tiles(changed, report.culprits, random)
          : mutate(changed, report.culprits, random);
    std::int64_t& earlier = history[step % memory];
    const std::int64_t most_miss = std::max(report.miss, earlier);
    if (Report next = inspect(changed, most_miss, true); next.miss <= most_miss) {
      std::swap(draft, changed);
      report = std::move(next);
    }
    earlier = report.miss;
    if (report.miss == 0) return true;
    if (report.miss < best) idle = 0;
    best = std::min(best, report.miss);
    if (idle == idle_before_a_look &&
        pass_over_lost_climb(draft, best, patience - idle - 1, random))
      break;
  }
  return false;
}

// Once all that is amiss lies on fixed tiles, a climb only wears out its patience. The next draft
// depends on the random numbers that it takes meanwhile. But on a small board without dice, a
// change takes the same ones whatever the tiles are, so no board need be inspected. The work is
// then undercounted, so the search can only last longer. `--spread` goes on from where a failed
// search ends, so it is left out.
bool BoardMaker::pass_over_lost_climb(Draft& draft, std::int64_t best, std::size_t steps,
                                      Random& random) {
  const Size size = plan_.source.size();
  if (plan_.planted.empty() || plan_.source.has_dice() || !is_small(size) || plan_.packed)
    return false;
  const Report least = inspector_.inspect_fixed_tiles(draft);
  const auto dead_tiles = static_cast<std::int64_t>(plan_.order.no_dead_tiles ? area(size) : 0);
  if (least.miss == 0 || best > least.miss + dead_tiles) return false;
  for (; steps > 0 && *work_left_ > 0; --steps, *work_left_ -= least.work)
    mutate(draft, least.culprits, random);
  return true;
}

// No word uses a dead tile, so all can change at once and none is lost. For one that is fixed, or
// still dead after many tries, a neighbour has to change.
void BoardMaker::mend_dead_tiles(Draft& draft, const std::vector<std::size_t>& dead,
                                 Random& random) const {
  const TileSource& source = plan_.source;
  const auto is_free = [&](std::size_t cell) {
    return std::binary_search(draft.free.begin(), draft.free.end(), cell);
  };
  for (std::size_t cell : dead) {
    if (!is_free(cell) || (dead.size() < 4 && random.below(4) == 0)) {
      const Cell step = random.pick(directions);
      const auto [row, column] = cell_at(cell, source.size());
      if (const Cell next{row + step.row, column + step.column}; is_inside(next, source.size()))
        cell = index_of(next, source.size());
    }
    if (is_free(cell) && !source.set(draft, cell, source.draw(random)))
      TileSource::swap(draft, cell, random.pick(draft.free));
  }
}

void BoardMaker::mutate(Draft& draft, const std::vector<std::size_t>& culprits,
                        Random& random) const {
  const TileSource& source = plan_.source;
  // A large board's faults lie far apart, so one inspection can pay for mending many.
  const bool large = !is_small(source.size());
  for (std::size_t changes = large ? 1 + random.below(1 + culprits.size() / 2) : 1; changes > 0;
       --changes) {
    std::size_t cell = random.pick(draft.free);
    if (!culprits.empty() && random.below(large ? 16 : 2) != 0) {
      const std::size_t culprit = random.pick(culprits);
      if (std::binary_search(draft.free.begin(), draft.free.end(), culprit)) cell = culprit;
    }
    const Tile tile = random.below(4) == 0 ? random.pick(source.tiles()) : source.draw(random);
    if (random.below(3) == 0 || !source.set(draft, cell, tile))
      TileSource::swap(draft, cell, random.pick(draft.free));
  }
}

Message BoardMaker::shortfall() const {
  if (nearest_ && (nearest_->miss > 0 || !tiler_)) return inspector_.explain(*nearest_);
  if (plan_.planted.empty()) return say::too_few_boards();
  const Message board = name_of_board(plan_);
  if (tiler_) return say::could_not_lay_out(board);
  if (plan_.is_word_search() && !left_over_.empty()) return say::words_left_over(left_over_, board);
  const std::string& word = plan_.planted[unplanted_].text;
  return say::could_not_plant(
      plan_.planted.size() == 1 ? say::quoted(word) : say::with_other_words(word),
      plan_.source.has_dice() ? say::board_of_dice(board, name_of_dice(plan_)) : board);
}

}  // namespace boggle::detail
