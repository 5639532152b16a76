#include "scan/finder.hpp"

#include <algorithm>
#include <cmath>

#include "scan/network.hpp"

namespace boggle::detail::scanning {
namespace {

// Several squares may point to one glyph, and their mean is nearer than any of them.
std::vector<Glyph> merged(std::vector<Glyph> guesses) {
  constexpr std::size_t most_glyphs = 2000;
  std::stable_sort(guesses.begin(), guesses.end(),
                   [](const Glyph& a, const Glyph& b) { return a.likelihood > b.likelihood; });
  std::vector<Glyph> glyphs;
  std::vector<double> weights;
  for (const Glyph& guess : guesses) {
    const auto same = std::find_if(glyphs.begin(), glyphs.end(), [&](const Glyph& glyph) {
      return std::norm(glyph.centre - guess.centre) < 0.4 * glyph.height * glyph.height;
    });
    if (same != glyphs.end()) {
      const double share =
          guess.likelihood / (weights.begin()[same - glyphs.begin()] += guess.likelihood);
      same->centre += share * (guess.centre - same->centre);
      same->height += share * (guess.height - same->height);
    } else if (glyphs.size() < most_glyphs) {
      glyphs.push_back(guess);
      weights.push_back(guess.likelihood);
    }
  }
  return glyphs;
}

}  // namespace

// A square's answers are: no glyph, a glyph, the way to its centre, and the logarithm of its size.
std::vector<Glyph> find_glyphs(const Image& image) {
  const Features answers = Network::finder()(image);
  std::vector<Glyph> guesses;
  for (int y = 0; y < answers.height; ++y) {
    for (int x = 0; x < answers.width; ++x) {
      const float* const answer = answers.at(x, y);
      const double odds = answer[1] - answer[0];
      if (odds < -1) continue;
      const Point centre = (Point(x, y) + Point(answer[2], answer[3])) * double{answer_stride};
      const double size = std::exp(std::clamp<double>(answer[4], -1, 1));
      guesses.push_back({centre, sought_height * size, 1 / (1 + std::exp(-odds))});
    }
  }
  return merged(std::move(guesses));
}

}  // namespace boggle::detail::scanning
