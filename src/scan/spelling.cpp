#include "scan/spelling.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "scan/network.hpp"

namespace boggle::detail::scanning {
namespace {

// At each step along a line, the network names a character, or a gap, which is the first here.
// A character lasts until the next gap or other character.
constexpr std::string_view characters = " abcdefghijklmnopqrstuvwxyz-|";

constexpr int line_width = 64;
constexpr int line_height = 32;

bool is_tile(std::string_view text) {
  const std::size_t sign = text.find_first_of("-|");
  if (sign == std::string_view::npos) return !text.empty();
  const bool is_at_an_end = sign == 0 || sign + 1 == text.size();
  return text.size() > 1 && sign == text.find_last_of("-|") && is_at_an_end == (text[sign] == '-');
}

// The odds of each text, summed over all the ways in which its steps can spell it.
std::map<std::string, double> texts_in(const Features& steps) {
  // A text ends with a space here while its last step is a gap.
  std::map<std::string, double> starts = {{" ", 1}};
  for (int step = 0; step < steps.width; ++step) {
    const std::vector<double> odds = softmax(steps.at(step, 0), characters.size());
    std::map<std::string, double> longer;
    for (const auto& [start, before] : starts) {
      for (std::size_t i = 0; i < odds.size(); ++i) {
        if (before * odds[i] < 1e-4) continue;
        std::string text = start.substr(0, start.find(' '));
        if (i == 0 || start.back() != characters[i]) text += characters[i];
        longer[text] += before * odds[i];
      }
    }
    starts = std::move(longer);
  }
  std::map<std::string, double> texts;
  for (const auto& [start, odds] : starts) texts[start.substr(0, start.find(' '))] += odds;
  return texts;
}

}  // namespace

Spelling spelling_at(const Pyramid& picture, Point centre, Point width, Point capital) {
  const std::vector<double> zooms = {1, 0.93, 1.07};
  std::map<std::string, double> texts;
  for (const double zoom : zooms) {
    const Image line =
        picture.cut_around(centre, line_width, line_height, width * zoom / double{line_width},
                           capital * zoom * 1.7 / double{line_height});
    for (const auto& [text, odds] : texts_in(Network::lines()(line)))
      texts[text] += odds / static_cast<double>(zooms.size());
  }
  std::vector<std::pair<double, std::string>> ranked = {{0, "?"}, {0, ""}};
  for (const auto& [text, odds] : texts) {
    if (is_tile(text)) ranked.emplace_back(odds, text);
  }
  std::sort(ranked.rbegin(), ranked.rend());
  return {ranked[0].second, ranked[0].first, ranked[1].second};
}

}  // namespace boggle::detail::scanning
