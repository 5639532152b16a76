#include "prove/job.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/ordered_jobs.hpp"
#include "base/processor_time.hpp"
#include "prove/class_search.hpp"
#include "prove/records.hpp"
#include "prove/terms.hpp"
#include "prove/tree_builder.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::int64_t divided_up(std::int64_t value, std::int64_t unit) {
  return value / unit + (value % unit > 0 ? 1 : 0);
}

std::int64_t value_of_word(const Prices& prices, Goal goal, int length) {
  return prices.counts(length) ? value_of({prices.of_word(length), 1}, goal) : 0;
}

void raise_to(std::atomic<std::int64_t>& value, std::int64_t least) {
  for (std::int64_t old = value; old < least && !value.compare_exchange_weak(old, least);) {
  }
}

// Too many boards tie at the threshold to go on with a part.
struct Crowded {};
// The threshold has risen past what a Bound can hold at the scale in use.
struct OffScale {};

// Points as small whole numbers. They are rounded up, so a bound in them still holds.
class Scale {
 public:
  // It holds `most` points.
  Scale(const Prices& prices, Goal goal, std::int64_t most) {
    std::array<Points, std::tuple_size_v<Weights>> worth{};
    for (std::size_t length = 1; length < worth.size(); ++length) {
      worth[length] = value_of_word(prices, goal, static_cast<int>(length));
      unit_ = std::gcd(unit_, worth[length]);
    }
    unit_ = std::max<std::int64_t>({unit_, 1, divided_up(most, max_bound)});
    for (std::size_t length = 0; length < worth.size(); ++length)
      weights[length] = of(worth[length]);
  }

  Bound of(std::int64_t points) const {
    return static_cast<Bound>(std::clamp<std::int64_t>(divided_up(points, unit_), 0, max_bound));
  }

  bool holds(std::int64_t points) const { return divided_up(points, unit_) <= max_bound; }

  Weights weights{};

 private:
  std::int64_t unit_ = 0;
};

}  // namespace

ProofJob::ProofJob(Dictionary words, Rules game, Question asked)
    : dictionary(std::move(words)),
      rules(std::move(game)),
      question(std::move(asked)),
      space(dictionary, rules, question),
      patterns(dictionary, space, rules.min_length),
      threshold_(question.at_least.value_or(0)) {
  if (question.goal == Goal::points && !rules.values.empty()) throw Error(say::proof_with_values());
  if (question.megabytes == 0) throw Error(say::proof_without_memory());
  description_ = describe(*this, Prices(rules));
}

void ProofJob::raise_threshold(std::int64_t reached) {
  if (!question.at_least) raise_to(threshold_, reached);
}

// Without it, the first parts would list many boards in vain. An either-or tile is fixed at one
// face, so that the board that is found is one of the question's.
void ProofJob::search_for_threshold(const Control& control) {
  const std::lock_guard lock(mutex_);
  if (question.at_least || has_searched_) return;
  std::vector<Tile> tiles;
  BoardBuilder open = space.builder(tiles);
  double boards = 1;
  for (std::size_t cell = 0; cell < space.cells(); ++cell) {
    const auto& given = question.board_template;
    const bool is_any = !given || tiles_of(*given)[cell] == wildcard_tile;
    open.set(cell, is_any ? wildcard_tile : tiles[space.classes_of(cell)[0][0]]);
    boards *= is_any ? static_cast<double>(tiles.size()) : 1;
  }
  if (boards < 100'000) return;
  const auto best =
      optimize(dictionary, rules, {.goal = question.goal, .board_template = open.board()}, control);
  has_searched_ = !control.stopped();
  if (best.empty()) return;
  Filling filling;
  for (const Tile& tile : tiles_of(best[0].board)) {
    const auto face =
        std::find(space.faces().begin(), space.faces().end(), text_of(tile, best[0].board));
    if (face == space.faces().end()) return;
    filling.push_back(static_cast<Face>(face - space.faces().begin()));
  }
  if (space.has(filling)) raise_threshold(value_of(best[0].score, question.goal));
}

void ProofJob::note_crowd(std::int64_t value) { raise_to(crowd_, value); }

void ProofJob::leave_crowd(const std::function<void(std::uint64_t)>& climb) {
  if (!is_crowded()) return;
  const std::lock_guard lock(mutex_);
  const Prices prices(rules);
  const WordSet& list = WordSet::of(dictionary);
  std::int64_t whole_list = 0;
  for (const WordId word : list.trie.words)
    whole_list += value_of_word(prices, question.goal, list.lexicon.length(word));
  for (; is_crowded(); ++climbed_) {
    if (crowd_ == whole_list || climbed_ == space.parts())
      throw Error(say::too_many_ties(crowd_.load()));
    if (space.images_of(climbed_)[0] == climbed_) climb(climbed_);
  }
}

void Finds::add(const Filling& filling, std::int64_t value) {
  job_.raise_threshold(value);
  if (!job_.question.at_least && !all_.empty()) {
    if (value < all_.begin()->second) return;
    if (value > all_.begin()->second) all_.clear();
  }
  all_.emplace(filling, value);
  if (all_.size() <= Question::max_boards) return;
  all_.erase(filling);
  if (job_.question.at_least) throw Error(say::too_many_reach());
  job_.note_crowd(value);
}

Score FillingScorer::score(const Filling& filling, const Control& control) {
  for (std::size_t cell = 0; cell < filling.size(); ++cell)
    builder_.set(cell, tiles_[filling[cell]]);
  const Score score = scorer_.score(builder_.board(), control);
  if (score.undecided > 0) throw Stopped();
  return score;
}

PartProver::PartProver(ProofJob& job, const Control& control)
    : job_(job), control_(on_one_thread(control)), watch_(control), scorer_(job) {
  grow();
}

// A twentieth of each megabyte is left for what lies outside the arena.
bool PartProver::grow() {
  constexpr std::size_t least = 950'000;
  const std::size_t most = std::min<std::size_t>(job_.question.megabytes, 4000) * least;
  const std::size_t bytes = std::max(std::min(arena_.bytes(), most / 4) * 4, least);
  if (bytes == arena_.bytes()) return false;
  arena_ = Arena();  // So that the two are never held at once.
  arena_ = Arena(bytes);
  return true;
}

void PartProver::search(const BoardClass& boards, const ClassLayout& layout, Finds* finds) {
  Filling filling;
  for (const FaceList& faces : boards) filling.push_back(faces[0]);
  const auto wanted = [&] { return job_.threshold() + (finds != nullptr ? 0 : 1); };
  // A threshold that can rise has room to double.
  const Scale scale(scorer_.prices(), job_.question.goal,
                    job_.question.at_least ? wanted() : 2 * wanted());
  const auto reach = [&](const std::vector<std::size_t>& places) {
    for (std::size_t level = 0; level < places.size(); ++level)
      filling[layout.levels[level].cell] = boards[layout.levels[level].cell][places[level]];
    const std::int64_t value = value_of(scorer_.score(filling, control_), job_.question.goal);
    if (finds == nullptr) {
      job_.raise_threshold(value);
    } else if (value >= wanted()) {
      finds->add(job_.space.least_image(filling), value);
      if (job_.is_crowded()) throw Crowded();
    }
    if (!scale.holds(wanted())) throw OffScale();
    return scale.of(wanted());
  };
  if (layout.levels.empty()) {
    reach({});
    return;
  }
  arena_.release(0);
  arena_.release_top();
  TermStore terms(layout, scale.weights, arena_, watch_);
  list_terms(job_.space, job_.patterns, boards, layout, terms, watch_);
  TermTree tree(layout, arena_);
  const Branch root = build_tree(tree, terms, watch_);
  arena_.release_top();
  search_class(tree, root, scale.of(wanted()), watch_, reach);
}

// A cell comes early if many words use it, and it has few faces to branch on.
std::vector<std::size_t> PartProver::order_for(const BoardClass& boards) const {
  const std::vector<double> uses = count_uses(job_.space, job_.patterns, boards);
  std::vector<std::size_t> order = job_.space.cell_order();
  const auto rank = [&](std::size_t cell) {
    return uses[cell] / std::sqrt(static_cast<double>(boards[cell].size()));
  };
  std::stable_sort(order.begin(), order.end(),
                   [&](auto one, auto other) { return rank(one) > rank(other); });
  return order;
}

// A class that is too large is halved: at its widest cell if its keys are too long, and otherwise
// at its first, which most terms use, so that few are in both halves.
void PartProver::prove_class(const BoardClass& boards, Finds* finds) {
  ClassLayout layout(boards, order_for(boards));
  for (const auto& symmetry : job_.space.symmetries_of(boards)) layout.use_symmetry(symmetry);
  for (bool has_room = layout.fits(); has_room; has_room = grow()) {
    try {
      return search(boards, layout, finds);
    } catch (const OffScale&) {
      return prove_class(boards, finds);
    } catch (const OutOfRoom&) {
    }
  }
  const auto is_narrower = [](const auto& one, const auto& other) {
    return one.faces < other.faces;
  };
  const std::size_t cell =
      layout.fits()
          ? layout.levels[0].cell
          : std::max_element(layout.levels.begin(), layout.levels.end(), is_narrower)->cell;
  const FaceList& faces = boards[cell];
  const auto middle = faces.begin() + std::ssize(faces) / 2;
  ++splits_;
  BoardClass half = boards;
  for (const FaceList& own : {FaceList(faces.begin(), middle), FaceList(middle, faces.end())}) {
    half[cell] = own;
    prove_class(half, finds);
  }
}

PartRecord PartProver::prove(std::uint64_t part) {
  const auto prove_part = [&](std::uint64_t number, Finds* finds) {
    if (control_.stopped()) throw Stopped();
    prove_class(job_.space.class_of(number), finds);
  };
  while (true) {
    job_.leave_crowd([&](std::uint64_t other) { prove_part(other, nullptr); });
    const auto started = processor_time();
    Finds finds(job_);
    try {
      prove_part(part, &finds);
      return {part, static_cast<std::uint64_t>((processor_time() - started).count()), finds.all()};
    } catch (const Crowded&) {
    }
  }
}

// A part is kept as soon as it is done, and not in its turn, so that a kill loses only those in
// hand.
bool prove_each(ProofJob& job, const Control& control,
                const std::function<std::optional<std::uint64_t>()>& next,
                const std::function<void(const PartRecord&)>& keep) {
  job.search_for_threshold(control);
  std::vector<std::optional<PartProver>> provers(thread_count(control));
  std::mutex mutex;
  const auto take = [&] {
    const std::lock_guard lock(mutex);
    return next();
  };
  const auto work = [&](std::size_t thread, std::uint64_t part) {
    std::optional<PartProver>& prover = provers[thread];
    if (!prover) prover.emplace(job, control);
    const PartRecord record = prover->prove(part);
    const std::lock_guard lock(mutex);
    keep(record);
  };
  try {
    OrderedJobs<std::uint64_t>({.threads = provers.size()})
        .run({take, work, [](std::uint64_t /*part*/) { return true; }});
  } catch (const Stopped&) {
    return false;
  }
  return true;
}

}  // namespace boggle::detail
