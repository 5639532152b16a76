#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "search/request.hpp"

namespace boggle::detail {

// One tile of a path, and how many letters it spells.
struct Step {
  std::uint32_t cell;
  std::uint32_t letters;
};
using Steps = std::span<const Step>;

Path path_of(Steps steps, Size size);

// Lists every path of every word, by plain recursion. That is the quickest way to learn all about
// the paths of an ordinary board. On others they are too many, and it gives up.
class PathWalker {
 public:
  using OnPath = std::function<void(WordId, Steps)>;

  // Paths come in the order of their first cells. With `request.through`, only those that use it.
  // Returns false if the control stopped it, or its steps passed `spare` and `steps_a_cell` for
  // each cell so far.
  bool walk(const Grid& grid, const Request& request, std::uint64_t spare,
            std::uint64_t steps_a_cell, const OnPath& on_path);
  // However long it takes.
  bool walk_all(const Grid& grid, const Request& request, const OnPath& on_path) {
    return walk(grid, request, std::uint64_t{1} << 62, 0, on_path);
  }

  // The same, a first cell at a time. The arguments must last until the next `begin`.
  void begin(const Grid& grid, const Request& request, const OnPath& on_path);
  // Returns false if the control stopped it.
  bool walk_from(Cell start);
  // Since `begin`.
  std::uint64_t steps_taken() const { return steps_taken_; }

 private:
  static constexpr Symbol in_use = no_symbol;
  static constexpr Symbol unusual = no_symbol + 1;

  void enter(Cell cell, NodeId node);
  void enter_unusual(Cell cell, NodeId node);
  bool could_spell_in_line(Cell cell, Cell next, Node node) const;
  void push_neighbours(Node node);
  void go_on(Cell cell, NodeId node, std::size_t letters, bool is_last);

  const Grid* grid_ = nullptr;
  const Request* request_ = nullptr;
  const OnPath* on_path_ = nullptr;
  std::string symbols_;  // By cell: its one symbol, `in_use` or `unusual`.
  std::vector<Step> steps_;
  Path path_;                     // Their cells.
  std::vector<Cell> neighbours_;  // A stack, with those of each step.
  std::int64_t steps_left_ = 0;
  std::uint64_t steps_taken_ = 0;
};

}  // namespace boggle::detail
