#include "scan/faces.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "scan/network.hpp"
#include "scan/spelling.hpp"

namespace boggle::detail::scanning {
namespace {

// The classes of the network of tiles, as scripts/reader/faces.py has them: four turns of each
// letter, of each pair and of any longer text; the lower case; a blank; and anything else.
constexpr std::array<std::string_view, 6> pairs = {"qu", "an", "er", "he", "in", "th"};
constexpr std::size_t letter_count = 26;
constexpr std::size_t long_face = letter_count + pairs.size();
constexpr std::size_t first_lower_case = 4 * (long_face + 1);
constexpr std::size_t blank_class = first_lower_case + letter_count;
constexpr std::size_t symbol_class = blank_class + 1;
constexpr int class_count = symbol_class + 1;

constexpr int tile_side = 32;
constexpr double tile_capital = 15;

using Odds = std::vector<double>;

// Where a cell's letters are, and the steps across and down that are as long as a capital is high.
struct Frame {
  Point centre;
  Point across;
  Point down;
};

Frame frame_of(const Lattice& lattice, Cell cell) {
  const Glyph* const glyph = lattice.glyph_at(cell);
  const Point place = point_of(cell);
  return {glyph != nullptr ? glyph->centre : lattice.to_picture(place),
          lattice.to_picture.step(place, 1) * lattice.letter_share / lattice.oblongness(),
          lattice.to_picture.step(place, {0, 1}) * lattice.letter_share * lattice.oblongness()};
}

Frame turned(Frame frame, std::size_t quarters) {
  for (; quarters > 0; --quarters) frame = {frame.centre, frame.down, -frame.across};
  return frame;
}

Image tile_in(const Pyramid& picture, const Frame& frame, double zoom = 1) {
  const double capital = tile_capital * zoom;
  return picture.cut_around(frame.centre, tile_side, tile_side, frame.across / capital,
                            frame.down / capital);
}

Odds odds_of(const Image& tile) { return softmax(Network::tiles()(tile).at(0, 0), class_count); }

std::array<int, 3> ground_of(const Image& tile) {
  std::array<int, 3> ground{};
  for (std::size_t channel = 0; channel < 3; ++channel) {
    std::vector<int> values;
    for (int y = 6; y < tile_side - 6; ++y) {
      for (int x = 6; x < tile_side - 6; ++x) values.push_back(tile.at(x, y)[channel]);
    }
    std::sort(values.begin(), values.end());
    ground[channel] = values[values.size() / 2];
  }
  return ground;
}

// Of each letter, each pair and the long face. A letter of the other case counts too, though less,
// since many differ only in size. An I and an l do not differ at all.
Odds odds_by_face(const Odds& odds, Lettering lettering) {
  constexpr double other_case = 0.2;
  const auto capital = [&](std::size_t face) {
    return odds[4 * face + static_cast<std::size_t>(lettering.quarters)];
  };
  const auto small = [&](std::size_t face) {
    return face < letter_count && lettering.quarters == 0 ? odds[first_lower_case + face] : 0;
  };
  constexpr std::size_t i = 'i' - 'a';
  constexpr std::size_t l = 'l' - 'a';
  Odds faces;
  for (std::size_t face = 0; face <= long_face; ++face) {
    if (lettering.kind == Lettering::Kind::dice) {
      faces.push_back(std::accumulate(&odds[4 * face], &odds[4 * face + 4], 0.0));
    } else if (lettering.kind == Lettering::Kind::lower_case && face < letter_count) {
      faces.push_back(small(face) +
                      other_case * (face == i ? 0 : capital(face) + (face == l ? capital(i) : 0)));
    } else {
      faces.push_back(capital(face) +
                      other_case * (face == l ? 0 : small(face) + (face == i ? small(l) : 0)));
    }
  }
  return faces;
}

double sum_of(const Odds& odds) { return std::accumulate(odds.begin(), odds.end(), 0.0); }

std::size_t likeliest(const double* odds, std::size_t count) {
  return static_cast<std::size_t>(std::max_element(odds, odds + count) - odds);
}

// The long face has none until it is spelled out.
std::string text_of_face(std::size_t face) {
  if (face < letter_count) return {static_cast<char>('a' + face)};
  return face < long_face ? std::string(pairs[face - letter_count]) : "";
}

// What cannot be on such a board counts against a reading only where little else is left.
Face face_of(const Odds& odds, Lettering lettering) {
  Odds faces = odds_by_face(odds, lettering);
  const double written = sum_of(faces);
  const double unwritten = odds[blank_class] + odds[symbol_class];
  const double all = written + unwritten + 0.005;
  const std::size_t best = likeliest(faces.data(), faces.size());
  if (odds[blank_class] > std::max(written, odds[symbol_class]))
    return {Face::Kind::blank, ".", unwritten / all, text_of_face(best)};
  if (written < 0.1 * unwritten) return {Face::Kind::symbol, ".", 0, text_of_face(best)};
  const double confidence = std::exchange(faces[best], 0) / all;
  const std::size_t second = likeliest(faces.data(), long_face);
  return {written > unwritten ? Face::Kind::letters : Face::Kind::symbol, text_of_face(best),
          confidence, unwritten > faces[second] ? "." : text_of_face(second)};
}

// The geometric mean of `odds` and those of other views, whose errors are partly their own.
Odds reconsidered(Odds odds, const Pyramid& picture, const Frame& frame, bool is_die) {
  constexpr std::array zooms = {0.88, 1.12, 1.0};
  for (std::size_t view = 0; view < zooms.size(); ++view) {
    const std::size_t quarters = is_die ? view + 1 : 0;
    const Odds other = odds_of(tile_in(picture, turned(frame, quarters), zooms[view]));
    for (std::size_t i = 0; i < odds.size(); ++i)
      odds[i] *= other[i < first_lower_case ? i / 4 * 4 + (i + 4 - quarters) % 4 : i];
  }
  for (double& one : odds) one = std::pow(one, 1.0 / (zooms.size() + 1));
  const double sum = sum_of(odds);
  for (double& one : odds) one /= sum;
  return odds;
}

}  // namespace

const FaceReader::Look& FaceReader::look_at(const Lattice& lattice, Cell cell) {
  const Point middle = lattice.to_picture(point_of(cell));
  Look& look = looks_[{std::lround(middle.real()), std::lround(middle.imag())}];
  if (look.odds.empty()) {
    const Image tile = tile_in(picture_, frame_of(lattice, cell));
    look = {odds_of(tile), ground_of(tile)};
  }
  return look;
}

// Dice explain any capitals, but they need luck to lie as they do.
Lettering FaceReader::lettering_of(const Lattice& lattice) {
  using Kind = Lettering::Kind;
  Lettering best;
  double best_fit = -HUGE_VAL;
  for (const Lettering lettering : {Lettering{},
                                    {Kind::lower_case},
                                    {Kind::dice},
                                    {Kind::capitals, 1},
                                    {Kind::capitals, 2},
                                    {Kind::capitals, 3}}) {
    double fit = lettering.quarters == 0 ? 0 : -4;
    for (const auto& [cell, glyph] : lattice.members) {
      const double written = sum_of(odds_by_face(look_at(lattice, cell).odds, lettering));
      fit += std::log(written * (lettering.kind == Kind::dice ? 0.35 : 1) + 0.002);
    }
    if (fit > best_fit) best = lettering;
    best_fit = std::max(best_fit, fit);
  }
  return best;
}

Face FaceReader::glance(const Lattice& lattice, Cell cell, Lettering lettering) {
  if (!picture_.contains(lattice.to_picture(point_of(cell)))) return {Face::Kind::blank, "."};
  const Look& look = look_at(lattice, cell);
  Face face = face_of(look.odds, lettering);
  face.ground = look.ground;
  return face;
}

Face FaceReader::read(const Lattice& lattice, Cell cell, Lettering lettering) {
  const Frame frame = frame_of(lattice, cell);
  if (!picture_.contains(frame.centre)) return glance(lattice, cell, lettering);
  const bool is_die = lettering.kind == Lettering::Kind::dice;
  Odds odds = look_at(lattice, cell).odds;
  if (face_of(odds, lettering).confidence < 0.98)
    odds = reconsidered(odds, picture_, frame, is_die);
  Face face = face_of(odds, lettering);
  if (face.text.empty() || (face.text.size() > 1 && !is_die)) {
    const Frame upright = turned(frame, is_die ? likeliest(&odds[4 * long_face], 4) : 0);
    const Point width =
        upright.across * std::min(4.0, lattice.oblongness() / lattice.letter_share) * 1.05;
    const Spelling spelling = spelling_at(picture_, upright.centre, width, upright.down);
    if (spelling.text == face.text) {
      face.confidence = std::max(face.confidence, spelling.confidence);
    } else if (face.text.empty() || spelling.confidence > face.confidence) {
      face.confidence =
          spelling.confidence * (face.text.empty() ? face.confidence : 1 - face.confidence);
      face.second_guess = face.text.empty() ? spelling.second_guess : face.text;
      face.text = spelling.text;
    } else {
      face.confidence *= 1 - spelling.confidence;
      face.second_guess = spelling.text;
    }
  }
  return face;
}

}  // namespace boggle::detail::scanning
