#include "prove/job.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

#include <cmath>
#include "base/threads.hpp"
#include "prove/class_search.hpp"
#include "prove/records.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

std::int64_t divided_up(std::int64_t value, std::int64_t unit) {
  return value / unit + (value % unit > 0 ? 1 : 0);
}

// Points as small whole numbers. They are rounded up, so a bound in them still holds.
class Scale {
 public:
  Scale(const Prices& prices, Goal goal, std::int64_t threshold) {
    std::array<Points, std::tuple_size_v<Weights>> worth{};
    for (std::size_t length = 1; length < worth.size(); ++length) {
      if (prices.counts(static_cast<int>(length)))
        worth[length] = goal == Goal::words ? 1 : prices.of_word(static_cast<int>(length));
      unit_ = std::gcd(unit_, worth[length]);
    }
    unit_ = std::max<std::int64_t>({unit_, 1, divided_up(threshold, TermTree::max_bound / 2)});
    for (std::size_t length = 0; length < worth.size(); ++length)
      weights[length] = static_cast<std::uint16_t>(of(worth[length]));
  }

  std::uint32_t of(std::int64_t points) const {
    return static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(divided_up(points, unit_), 0, TermTree::max_bound));
  }

  Weights weights{};

 private:
  std::int64_t unit_ = 0;
};

}  // namespace

void Finds::add(const Filling& filling, std::int64_t value) {
  if (keeps_only_best_ && !all_.empty()) {
    if (value < all_.begin()->second) return;
    if (value > all_.begin()->second) all_.clear();
  }
  all_.emplace(filling, value);
  if (all_.size() > Question::max_boards) {
    throw Error(keeps_only_best_ ? say::too_many_ties(value) : say::too_many_reach());
  }
}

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
  if (question.at_least) return;
  for (std::int64_t old = threshold_;
       old < reached && !threshold_.compare_exchange_weak(old, reached);) {
  }
}

// Without it, the first parts could list a million boards that tie at nothing. An either-or tile is
// fixed at one face, so that the board that is found is one of the question's.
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
  if (space.has(filling)) raise_threshold(value_for(question.goal, best[0].score));
}

Score FillingScorer::score(const Filling& filling, const Control& control) {
  for (std::size_t cell = 0; cell < filling.size(); ++cell)
    builder_.set(cell, tiles_[filling[cell]]);
  const Score score = scorer_.score(builder_.board(), control);
  if (score.undecided > 0) throw Stopped();
  return score;
}

PartProver::PartProver(ProofJob& job, const Control& control)
    : job_(job), control_{1, control.deadline, control.cancel}, watch_(control), scorer_(job) {
  grow();
}

// Half the memory is for terms, and half for the tree.
bool PartProver::grow() {
  constexpr std::size_t bytes_a_term = 4 * sizeof(Term);
  const std::size_t most =
      std::min<std::size_t>(job_.question.megabytes, 4000) * 1'000'000 / bytes_a_term;
  const std::size_t terms = std::min(most, std::max<std::size_t>(terms_.size() * 2, 1 << 14));
  if (2 * terms == terms_.size()) return false;
  BigVector<Term>().swap(terms_);
  BigVector<TermTree::Edge>().swap(edges_);
  terms_.resize(2 * terms);
  edges_.resize(4 * terms);
  return true;
}

void PartProver::search(const BoardClass& boards, const ClassLayout& layout, Finds& finds) {
  Filling filling;
  for (const Faces& faces : boards) filling.push_back(faces[0]);
  const Scale scale(scorer_.prices(), job_.question.goal, job_.threshold());
  const auto reach = [&](const std::vector<std::size_t>& places) {
    for (std::size_t level = 0; level < places.size(); ++level)
      filling[layout.levels[level].cell] = boards[layout.levels[level].cell][places[level]];
    const std::int64_t value = value_for(job_.question.goal, scorer_.score(filling, control_));
    if (value >= job_.threshold()) {
      finds.add(job_.space.least_image(filling), value);
      job_.raise_threshold(value);
    }
    return scale.of(job_.threshold());
  };
  if (layout.levels.empty()) {
    reach({});
    return;
  }
  const std::span<Term> room(terms_.data(), terms_.size() / 2);
  const std::size_t count =
      list_terms(job_.space, job_.patterns, boards, layout, scale.weights, room, watch_);
  TermTree tree(layout, edges_, watch_);
  const TermTree::Branch root = tree.build(room.first(count), room.data() + room.size());
  search_class(layout, tree, root, scale.of(job_.threshold()), watch_, reach);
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
void PartProver::prove_class(const BoardClass& boards, Finds& finds) {
  const ClassLayout layout(boards, order_for(boards));
  for (bool has_room = layout.fits(); has_room; has_room = grow()) {
    try {
      return search(boards, layout, finds);
    } catch (const OutOfRoom&) {
    }
  }
  const auto is_narrower = [](const auto& one, const auto& other) {
    return one.end_slot - one.first_slot < other.end_slot - other.first_slot;
  };
  const std::size_t cell =
      layout.fits()
          ? layout.levels[0].cell
          : std::max_element(layout.levels.begin(), layout.levels.end(), is_narrower)->cell;
  const Faces& faces = boards[cell];
  const auto middle = faces.begin() + std::ssize(faces) / 2;
  BoardClass half = boards;
  for (const Faces& own : {Faces(faces.begin(), middle), Faces(middle, faces.end())}) {
    half[cell] = own;
    prove_class(half, finds);
  }
}

std::optional<PartRecord> PartProver::prove(std::uint64_t part) {
  const auto started = std::chrono::steady_clock::now();
  if (control_.stopped()) return std::nullopt;
  Finds finds(!job_.question.at_least);
  try {
    prove_class(job_.space.class_of(part), finds);
  } catch (const Stopped&) {
    return std::nullopt;
  }
  const auto taken = std::chrono::duration_cast<std::chrono::microseconds>(
      std::chrono::steady_clock::now() - started);
  return PartRecord{part, static_cast<std::uint64_t>(taken.count()), finds.all()};
}

// A part is kept as soon as it is done, so that a kill loses only those in hand.
void prove_each(ProofJob& job, const Control& control,
                const std::function<std::optional<std::uint64_t>()>& next,
                const std::function<void(const PartRecord&)>& keep) {
  job.search_for_threshold(control);
  std::mutex mutex;
  std::exception_ptr failure;
  run_on_threads(thread_count(control), [&](std::size_t /*thread*/) {
    std::unique_lock lock(mutex);
    try {
      std::optional<PartProver> prover;
      while (const auto part = failure ? std::nullopt : next()) {
        lock.unlock();
        if (!prover) prover.emplace(job, control);
        const auto record = prover->prove(*part);
        lock.lock();
        if (!record) return;
        keep(*record);
      }
    } catch (...) {
      if (!lock.owns_lock()) lock.lock();
      if (!failure) failure = std::current_exception();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

}  // namespace boggle::detail
