#include "boggle/rules.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

struct Preset {
  std::string_view name;
  int min_length;
  std::array<Points, 7> points;  // For 3 to 9 letters.
  Points points_per_extra_letter;
  Sharing sharing;
};

constexpr std::array<Preset, 5> presets = {{
    {"classic", 3, {1, 1, 2, 3, 5, 11, 11}, 0, Sharing::struck},
    {"big", 4, {1, 1, 2, 3, 5, 11, 11}, 0, Sharing::struck},
    {"super-big", 4, {1, 1, 2, 3, 5, 11, 18}, 2, Sharing::struck},
    {"word-hunt", 3, {100, 400, 800, 1400, 1800, 2200, 2600}, 400, Sharing::kept},
    {"party", 3, {1, 2, 3, 4, 5, 6, 7}, 1, Sharing::unique_doubled},
}};

}  // namespace

Rules Rules::named(std::string_view name) {
  const Preset& preset = presets[index_of_name(name, names(), "rules")];
  return {.min_length = preset.min_length,
          .points = {preset.points.begin(), preset.points.end()},
          .points_per_extra_letter = preset.points_per_extra_letter,
          .sharing = preset.sharing};
}

std::vector<std::string_view> Rules::names() { return names_in(presets); }

Points Rules::points_for(int length) const {
  if (length < min_length || points.empty()) return 0;
  const Points index = std::max<Points>(0, Points{length} - points_from);
  const Points listed = std::min<Points>(index, std::ssize(points) - 1);
  return points[static_cast<std::size_t>(listed)] + (index - listed) * points_per_extra_letter;
}

}  // namespace boggle
