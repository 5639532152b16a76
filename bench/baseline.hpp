#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace bench {

// The textbook solver, as a yardstick: a trie of 26 pointers a node, with a visit stamp, and
// recursion over a grid with a border. It knows only a to z, classic points, and q as qu.
class Baseline {
 public:
  explicit Baseline(const std::string& list_path);

  struct Result {
    std::int64_t points = 0;
    std::int64_t words = 0;
  };
  // `board` has '/' between its rows.
  Result score(std::string_view board);

 private:
  struct Node {
    std::array<Node*, 26> children{};
    std::uint32_t stamp = 0;
    std::int32_t points = 0;
  };
  static constexpr std::uint8_t blocked = 26;

  void insert(std::string_view word);
  void visit(std::uint8_t* cell, Node* node);

  std::deque<Node> nodes_{1};
  std::vector<std::uint8_t> grid_;
  std::ptrdiff_t stride_ = 0;
  std::uint32_t stamp_ = 0;
  Result result_;
};

}  // namespace bench
