#include "baseline.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

namespace bench {

Baseline::Baseline(const std::string& list_path) {
  std::ifstream list(list_path);
  if (!list) throw std::runtime_error("cannot read " + list_path);
  for (std::string word; list >> word;) insert(word);
}

void Baseline::insert(std::string_view word) {
  constexpr std::array<std::int32_t, 9> points = {0, 0, 0, 1, 1, 2, 3, 5, 11};
  if (word.size() < 3) return;
  Node* node = &nodes_.front();
  for (std::size_t i = 0; i < word.size(); ++i) {
    const char letter = word[i];
    if (letter < 'a' || letter > 'z') return;
    if (letter == 'q' && (++i == word.size() || word[i] != 'u')) return;
    Node*& child = node->children[static_cast<std::size_t>(letter - 'a')];
    if (child == nullptr) child = &nodes_.emplace_back();
    node = child;
  }
  node->points = points[std::min(word.size(), points.size() - 1)];
}

Baseline::Result Baseline::score(std::string_view board) {
  // One blocked cell between rows serves as the border of both.
  const std::size_t stride = std::min(board.find('/'), board.size()) + 1;
  stride_ = static_cast<std::ptrdiff_t>(stride);
  grid_.assign(board.size() + 2 * (stride + 1), blocked);
  std::transform(board.begin(), board.end(), &grid_[stride + 1],
                 [](char c) { return c == '/' ? blocked : static_cast<std::uint8_t>(c - 'a'); });
  ++stamp_;
  result_ = {};
  for (std::uint8_t& cell : grid_) {
    if (cell != blocked && nodes_[0].children[cell] != nullptr)
      visit(&cell, nodes_[0].children[cell]);
  }
  return result_;
}

void Baseline::visit(std::uint8_t* cell, Node* node) {
  if (node->points != 0 && node->stamp != stamp_) {
    node->stamp = stamp_;
    result_.points += node->points;
    ++result_.words;
  }
  const std::uint8_t letter = *cell;
  *cell = blocked;
  const std::array<std::ptrdiff_t, 8> steps = {-stride_ - 1, -stride_, -stride_ + 1, -1, 1,
                                               stride_ - 1,  stride_,  stride_ + 1};
#pragma GCC unroll 8
  for (const std::ptrdiff_t step : steps) {
    const std::uint8_t next = cell[step];
    if (next != blocked && node->children[next] != nullptr)
      visit(cell + step, node->children[next]);
  }
  *cell = letter;
}

}  // namespace bench
