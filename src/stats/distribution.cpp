#include <algorithm>
#include <cmath>

#include "boggle/stats.hpp"

namespace boggle {
namespace {

std::uint64_t boards_in(const Distribution& distribution) {
  std::uint64_t boards = 0;
  for (const Distribution::Bin& bin : distribution.values) boards += bin.boards;
  return boards;
}

// Ranks count from 1.
std::int64_t value_at(const Distribution& distribution, std::uint64_t rank) {
  for (const Distribution::Bin& bin : distribution.values) {
    if (rank <= bin.boards) return std::max(bin.from, distribution.min);
    rank -= bin.boards;
  }
  return distribution.max;
}

// 1, 2, 5, 10, 20 and so on.
std::int64_t round_width(std::int64_t least) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t digit : {1, 2, 5}) {
      if (digit * power >= least) return digit * power;
    }
  }
}

}  // namespace

double Distribution::median() const {
  const std::uint64_t boards = boards_in(*this);
  return (static_cast<double>(value_at(*this, (boards + 1) / 2)) +
          static_cast<double>(value_at(*this, boards / 2 + 1))) /
         2;
}

std::int64_t Distribution::percentile(double percent) const {
  const double rank = std::clamp(percent, 0.0, 100.0) * static_cast<double>(boards_in(*this)) / 100;
  return value_at(*this, static_cast<std::uint64_t>(std::ceil(rank - 1e-6)));
}

double Distribution::standard_deviation() const {
  double squares = 0;
  for (const Bin& bin : values)
    squares += std::pow(static_cast<double>(bin.from) - mean, 2) * static_cast<double>(bin.boards);
  return values.size() < 2 ? 0 : std::sqrt(squares / static_cast<double>(boards_in(*this)));
}

std::vector<Distribution::Bin> Distribution::histogram(std::size_t bins) const {
  if (values.empty()) return {};
  const std::int64_t usual_max = percentile(99.5);
  const std::int64_t width = round_width(
      (usual_max - min) / static_cast<std::int64_t>(std::clamp<std::size_t>(bins, 2, 100'000)) + 1);
  std::vector<Bin> result;
  for (std::int64_t index = min / width; index <= usual_max / width; ++index)
    result.push_back({index * width, index * width + std::min(width - 1, max - index * width), 0});
  if (result.back().to < max) result.push_back({result.back().to + 1, max, 0});
  for (const Bin& bin : values) {
    const auto index = static_cast<std::size_t>(std::max(bin.from, min) / width - min / width);
    result[std::min(index, result.size() - 1)].boards += bin.boards;
  }
  return result;
}

}  // namespace boggle
