#include "boggle/rules.hpp"

#include <algorithm>
#include <array>

#include "boggle/dictionary.hpp"
#include "text/strings.hpp"

namespace boggle {

using namespace detail;

namespace {

LetterValues a_to_z(const std::array<Points, 26>& values) {
  LetterValues letters;
  for (std::size_t i = 0; i < values.size(); ++i) letters[{static_cast<char>('a' + i)}] = values[i];
  return letters;
}

// The game lists them up to 16 letters, and has a formula beyond.
std::vector<Points> squaredle_points() {
  std::vector<Points> points = {5, 8, 12, 16, 22, 30, 38, 46, 58, 68, 80, 90, 100};
  for (Points n = 17; n <= Dictionary::max_word_length; ++n)
    points.push_back((n - 1) * (n - 2) / 2);
  return points;
}

struct Preset {
  std::string_view name;
  Rules (*make)();
};

constexpr std::array<Preset, 9> presets = {{
    {"classic",
     [] {
       return Rules{.points = {1, 1, 2, 3, 5, 11, 11}};
     }},
    {"big",
     [] {
       return Rules{.min_length = 4, .points = {1, 1, 2, 3, 5, 11, 11}};
     }},
    {"super-big",
     [] {
       return Rules{
           .min_length = 4, .points = {1, 1, 2, 3, 5, 11, 18}, .points_per_extra_letter = 2};
     }},
    {"word-hunt",
     [] {
       return Rules{.points = {100, 400, 800, 1400, 1800, 2200, 2600},
                    .points_per_extra_letter = 400,
                    .sharing = Sharing::kept,
                    .q = QTile::qu_with_hint};
     }},
    {"party",
     [] {
       return Rules{.points = {1, 2, 3, 4, 5, 6, 7},
                    .points_per_extra_letter = 1,
                    .sharing = Sharing::unique_doubled};
     }},
    {"ruzzle",
     [] {
       return Rules{.min_length = 2,
                    .points = {0},
                    .points_from = 4,
                    .points_per_extra_letter = 5,
                    .sharing = Sharing::kept,
                    .values = a_to_z({1, 4, 4, 2,  1, 4, 3, 4, 1, 10, 5, 1, 3,
                                      1, 1, 4, 10, 1, 1, 1, 2, 4, 4,  8, 4, 10}),
                    .q = QTile::plain};
     }},
    {"wordament",
     [] {
       return Rules{.points = {0},
                    .sharing = Sharing::kept,
                    .values = a_to_z({2, 5, 3, 3, 1, 5, 4, 4, 2, 10, 6, 3, 4,
                                      2, 2, 4, 8, 2, 2, 2, 4, 6, 6,  9, 5, 8}),
                    .percent_by_length = {100, 100, 100, 100, 100, 150, 200, 200, 250},
                    .extra_for_several_letters = 5,
                    .either_or_value = 20,
                    .q = QTile::plain};
     }},
    {"squaredle",
     [] {
       return Rules{.min_length = 4,
                    .points = squaredle_points(),
                    .points_from = 4,
                    .sharing = Sharing::kept,
                    .q = QTile::plain};
     }},
    {"strands",
     [] {
       return Rules{.min_length = 4,
                    .points = {1},
                    .points_from = 4,
                    .sharing = Sharing::kept,
                    .q = QTile::plain,
                    .spangram = true};
     }},
}};

}  // namespace

Rules Rules::named(std::string_view name) {
  return presets[index_of_name(name, names(), "rules")].make();
}

void Rules::add_values(const LetterValues& more) {
  if (values.empty() && !more.empty()) {
    points = {0};
    points_per_extra_letter = 0;
  }
  for (const auto& [letters, value] : more) values[letters] = value;
}

BoardOptions Rules::board_options(Language language) const {
  return {.language = language, .q = q_tile(), .expects_bonuses = !values.empty()};
}

std::vector<std::string_view> Rules::names() { return names_in(presets); }

Points Rules::points_for(int length) const {
  if (length < min_length || points.empty()) return 0;
  const Points index = std::max<Points>(0, Points{length} - points_from);
  const Points listed = std::min<Points>(index, std::ssize(points) - 1);
  return points[static_cast<std::size_t>(listed)] + (index - listed) * points_per_extra_letter;
}

}  // namespace boggle
