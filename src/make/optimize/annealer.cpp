#include "make/optimize/annealer.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace boggle::detail {
namespace {

// As shares of the board's value per cell, which suits any list, size and table of points.
constexpr double first_temperature = 0.5;
constexpr double last_temperature = 0.22;

}  // namespace

Annealer::Annealer(Scorer scorer, Estimator estimator, const Plan& plan, const Draft& holding,
                   const Control& control)
    : scorer_(std::move(scorer)),
      estimator_(std::move(estimator)),
      source_(plan.source),
      start_(plan.source.start()),
      holding_(holding),
      control_(control) {
  if (!plan.planted.empty()) required_.emplace(plan, control);
}

void Annealer::begin(Random random, std::int64_t length, Leaderboard& best) {
  random_ = random;
  best_ = &best;
  memory_.assign(std::size_t{1} << 14, {});
  current_ = required_ ? required_->plant_all(random_).value_or(holding_) : start_;
  work_ = 0;
  boards_scored_ = 0;
  step_limit_ = steps_ = 0;
  if (!source_.fill(current_, random_, control_)) return;
  // The words may move, as long as they stay on the board.
  for (const std::vector<std::size_t>& route : std::exchange(current_.routes, {})) {
    std::copy_if(route.begin(), route.end(), std::back_inserter(current_.free),
                 [&](std::size_t cell) { return start_[cell] == Draft::unset; });
  }
  const std::int64_t free = std::ssize(current_.free);
  step_limit_ = length * (free == 0 ? 0 : 500 + 40 * free * free);
  work_limit_ = length * 8'000'000'000;  // Shortens the runs on large boards.
  value_ = evaluate(current_.board());
  estimate_ = estimator_.estimate(current_.board());
  bar_ = 3500;
  if (control_.stopped()) step_limit_ = 0;
}

bool Annealer::step() {
  if (++steps_ > step_limit_ || work_ > work_limit_) return false;
  const double done = std::max(static_cast<double>(steps_) / static_cast<double>(step_limit_),
                               static_cast<double>(work_) / static_cast<double>(work_limit_));
  const double temperature = (first_temperature + done * (last_temperature - first_temperature)) *
                             static_cast<double>(value_) /
                             static_cast<double>(area(source_.size()));
  next_ = current_;
  mutate();
  if (tiles_of(next_.board()) == tiles_of(current_.board()) || !is_worth_scoring(next_.board()) ||
      (required_ && !required_->are_on(next_.board())))
    return true;
  const std::int64_t value = evaluate(next_.board());
  const double chance = static_cast<double>(random_.next() >> 11) * 0x1p-53;
  if (value >= value_ ||
      chance < std::exp(static_cast<double>(value - value_) / std::max(temperature, 1e-9))) {
    std::swap(current_, next_);
    value_ = value;
    estimate_ = estimator_.estimate(current_.board());
  }
  return true;
}

// Nearly all changes are refused, and most of the others are among the fifth that look best. So the
// bar moves to let about that many pass. A few more do by chance, since a guess can be wrong.
bool Annealer::is_worth_scoring(const Board& board) {
  work_ += 20 * std::ssize(tiles_of(board));
  const bool passes = 4096 * estimator_.estimate(board) >= bar_ * estimate_;
  bar_ = std::clamp<std::int64_t>(bar_ + (passes ? 4 : -1), 0, 4096);
  return passes || random_.below(16) == 0;
}

std::int64_t Annealer::evaluate(const Board& board) {
  const std::uint64_t fingerprint = fingerprint_of(board);
  Memory& memory = memory_[fingerprint % memory_.size()];
  work_ += 10 * std::ssize(tiles_of(board));
  if (memory.fingerprint != fingerprint) {
    const Score score = scorer_.score(board, control_);
    if (score.undecided == 0) best_->offer(board, score);
    memory = {fingerprint, value_of(score, best_->goal())};
    work_ += 100 * std::ssize(tiles_of(board)) + 10 * static_cast<std::int64_t>(score.words);
    ++boards_scored_;
  }
  return memory.value;
}

void Annealer::mutate() {
  const Size size = source_.size();
  const std::size_t index = random_.pick(next_.free);
  const Cell cell = cell_at(index, size);
  const int kind = random_.below(20);
  if (kind < 6) {
    change(index);
  } else if (kind < 9) {
    swap_if_free(cell, cell_at(random_.pick(next_.free), size));
  } else if (kind < 12) {
    swap_if_free(cell, near(cell));
  } else if (kind < 14) {  // Push a tile aside for a new one.
    swap_if_free(cell, near(cell));
    change(index);
  } else if (kind < 16) {  // Turn three tiles.
    const Cell second = near(cell);
    swap_if_free(cell, second);
    swap_if_free(second, near(second));
  } else {
    rearrange_block();
  }
}

// Mostly to a common letter, but any can come up.
void Annealer::change(std::size_t cell) {
  source_.set(next_, cell,
              random_.below(16) == 0 ? random_.pick(source_.tiles()) : source_.draw(random_));
}

void Annealer::swap_if_free(Cell a, Cell b) {
  const std::size_t first = index_of(a, source_.size());
  const std::size_t second = index_of(b, source_.size());
  if (start_[first] == Draft::unset && start_[second] == Draft::unset)
    TileSource::swap(next_, first, second);
}

// Mirrors a block, or moves the whole board over by one. Both keep most neighbours together, so
// they reach good boards that single changes reach only through bad ones.
void Annealer::rearrange_block() {
  const bool upright = random_.below(2) == 0;
  const auto [rows, columns] = source_.size();
  const int lines = upright ? columns : rows;
  const int length = upright ? rows : columns;
  const auto swap = [&](int line, int a, int b) {
    upright ? swap_if_free({a, line}, {b, line}) : swap_if_free({line, a}, {line, b});
  };
  const auto stretch = [&](int side) {
    const int a = random_.below(side);
    const int b = random_.below(side);
    return std::pair(std::min(a, b), std::max(a, b));
  };

  if (const int kind = random_.below(6); kind < 2) {
    for (int line = 0; line < lines; ++line) {
      for (int i = 1; i < length; ++i)
        swap(line, kind == 0 ? i : length - i, kind == 0 ? i - 1 : length - i - 1);
    }
    return;
  }
  const auto [first_line, last_line] = stretch(lines);
  const auto [first, last] = stretch(length);
  for (int line = first_line; line <= last_line; ++line) {
    for (int a = first, b = last; a < b; ++a, --b) swap(line, a, b);
  }
}

// A neighbour, or at an edge perhaps the cell itself.
Cell Annealer::near(Cell cell) {
  const Cell step = random_.pick(directions);
  const Cell next{cell.row + step.row, cell.column + step.column};
  const Cell opposite{cell.row - step.row, cell.column - step.column};
  return is_inside(next, source_.size())       ? next
         : is_inside(opposite, source_.size()) ? opposite
                                               : cell;
}

}  // namespace boggle::detail
