#include "scan/bonuses.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "board/size.hpp"
#include "scan/network.hpp"

namespace boggle::detail::scanning {
namespace {

// The network's classes are those of Bonus, and then a mark that it does not know.
constexpr int mark_classes = 6;
constexpr int mark_pitch = 96;

// What the network's squares in one cell have seen.
struct Evidence {
  std::array<double, mark_classes> sums{};

  void add(const std::vector<double>& odds) {
    for (std::size_t i = 1; i < sums.size(); ++i) sums[i] += odds[i] * (1 - odds[0]);
  }

  BonusMark mark() const {
    std::array<std::size_t, mark_classes - 2> known = {1, 2, 3, 4};
    std::stable_sort(known.begin(), known.end(),
                     [&](std::size_t a, std::size_t b) { return sums[a] > sums[b]; });
    const auto best = static_cast<Bonus>(known[0]);
    // A real mark is seen by three or four squares, and a chance likeness by one or two.
    const double squares = std::accumulate(sums.begin(), sums.end(), 0.0);
    const double presence = std::clamp((squares - 1) / 2, 0.0, 1.0);
    if (presence < 0.5) return {Bonus::none, 1 - presence, best};
    if (sums.back() > sums[known[0]]) return {Bonus::none, 0, best};
    const double share = sums[known[0]] / squares;
    return {best, presence * share, presence < share ? Bonus::none : static_cast<Bonus>(known[1])};
  }
};

}  // namespace

std::vector<BonusMark> read_bonuses(const Pyramid& picture, const Lattice& lattice) {
  // In smaller cells no mark could be read, and no game with bonuses has more of them.
  if (lattice.pitch_at({}) < 40 || area(lattice.size) > 100)
    return std::vector<BonusMark>(area(lattice.size));
  constexpr double margin = 0.25;
  const Projection to_cells(Point(1, 1) * (-0.5 - margin), 1.0 / mark_pitch, {0, 1.0 / mark_pitch});
  const auto side = [](int cells) { return static_cast<int>((cells + 2 * margin) * mark_pitch); };
  const Features answers = Network::marks()(picture.cut(
      side(lattice.size.columns), side(lattice.size.rows), lattice.to_picture.after(to_cells)));

  std::vector<Evidence> cells(area(lattice.size));
  for (int y = 0; y < answers.height; ++y) {
    for (int x = 0; x < answers.width; ++x) {
      // A mark between two tiles belongs to the later, since most games put it at the top left.
      const Point place = to_cells(Point(x, y) * double{answer_stride});
      const Cell cell{static_cast<int>(std::lround(place.imag() + 0.07)),
                      static_cast<int>(std::lround(place.real() + 0.07))};
      if (is_inside(cell, lattice.size) && std::abs(place - point_of(cell)) > 0.22)
        cells[index_of(cell, lattice.size)].add(softmax(answers.at(x, y), mark_classes));
    }
  }
  std::vector<BonusMark> marks;
  marks.reserve(cells.size());
  for (const Evidence& evidence : cells) marks.push_back(evidence.mark());
  return marks;
}

}  // namespace boggle::detail::scanning
