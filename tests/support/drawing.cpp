#include "support/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <random>
#include <sstream>

#include "scan/pyramid.hpp"

namespace drawing {
namespace {

// Lines through points, each of which is two digits: x, and y from 0 at the top to 8.
const std::map<char, std::string> strokes = {{'a', "083068 1555"},
                                             {'b', "0800405152430353656758 0858"},
                                             {'c', "6251402011020617284857 5766"},
                                             {'d', "0008 0030516365573808"},
                                             {'e', "50000858 0444"},
                                             {'f', "500008 0444"},
                                             {'g', "62514020110206172848576664 3464"},
                                             {'h', "0008 6068 0464"},
                                             {'i', "0008"},
                                             {'j', "4046372818 180706"},
                                             {'k', "0008 6005 2368"},
                                             {'l', "000858"},
                                             {'m', "0800478088"},
                                             {'n', "08006860"},
                                             {'o', "3011030517384867757361 614030"},
                                             {'p', "08004051625344 4404"},
                                             {'q', "3011030517384867757361 614030 4679"},
                                             {'r', "08004051625344 4404 3468"},
                                             {'s', "615020110213556657482807"},
                                             {'t', "0060 3038"},
                                             {'u', "0006172848576660"},
                                             {'v', "003860"},
                                             {'w', "0028416880"},
                                             {'x', "0068 6008"},
                                             {'y', "003460 3438"},
                                             {'z', "00600868"},
                                             {'2', "021130415243 430858"},
                                             {'3', "011030414233 2333455647381807"},
                                             {'4', "48400656"},
                                             {'5', "5010033355563818 1807"},
                                             {'7', "005028"},
                                             {'-', "0535"},
                                             {'|', "3008"},
                                             {' ', ""}};

// `outside` gives how far a point is from the shape, which lies within `reach` of the centre.
template <class Outside>
void paint(Image& image, Point centre, double reach, Colour colour, Outside outside) {
  const auto within = [](double place, int size) {
    return std::clamp(static_cast<int>(place), 0, size);
  };
  for (int y = within(centre.imag() - reach - 1, image.height);
       y < within(centre.imag() + reach + 2, image.height); ++y) {
    for (int x = within(centre.real() - reach - 1, image.width);
         x < within(centre.real() + reach + 2, image.width); ++x) {
      const double cover = std::clamp(0.5 - outside(Point(x, y)), 0.0, 1.0);
      std::uint8_t* value = image.at(x, y);
      for (const int own : colour) {
        *value = static_cast<std::uint8_t>(*value + cover * (own - *value));
        ++value;
      }
    }
  }
}

void line(Image& image, Point from, Point to, double width, Colour colour) {
  paint(image, (from + to) / 2.0, (std::abs(to - from) + width) / 2, colour, [&](Point point) {
    const double along =
        from == to ? 0 : std::clamp(((point - from) / (to - from)).real(), 0.0, 1.0);
    return std::abs(point - from - along * (to - from)) - width / 2;
  });
}

void rounded_square(Image& image, Point centre, Point half, Colour colour) {
  const double size = std::abs(half);
  paint(image, centre, 1.3 * size, colour, [&](Point point) {
    const Point own = (point - centre) / half;
    const auto past = [](double way) { return std::max(0.0, std::abs(way) - 0.7); };
    return (std::hypot(past(own.real()), past(own.imag())) - 0.3) * size;
  });
}

int width_of(char character) {
  const std::string& points = strokes.at(character);
  int width = 0;
  std::istringstream lines(points);
  for (std::string own; lines >> own;) {
    for (std::size_t i = 0; i < own.size(); i += 2) width = std::max(width, own[i] - '0');
  }
  return width;
}

int width_of(const std::string& text) {
  int width = -2;
  for (const char character : text) width += width_of(character) + 2;
  return width;
}

void draw_tile(Image& image, const std::string& tile, Point centre, Point turn, const Look& look) {
  const std::string text = tile.substr(0, tile.find(':'));
  const Point pitch = turn * look.pitch;
  const Point capital = pitch * std::min(look.capital, 0.72 * 9 / std::max(1, width_of(text)));
  rounded_square(image, centre, pitch * 0.45, look.tile);
  write(image, text, centre, capital, look.ink);
  if (look.is_dice && (text == "m" || text == "w" || text == "z"))
    line(image, centre + capital * Point(-0.4, 0.68), centre + capital * Point(0.4, 0.68),
         std::abs(capital) / 14, look.ink);
  if (look.has_values)
    write(image, text < "n" ? "2" : "4", centre + pitch * Point(0.32, -0.3), pitch * 0.14,
          look.ink);
  if (text == tile) return;
  const Point badge = centre - pitch * Point(0.37, 0.37);
  line(image, badge, badge, 0.36 * look.pitch, {200, 50, 60});
  write(image, tile.substr(text.size() + 1), badge, pitch * 0.125, {255, 255, 255});
}

}  // namespace

Image plain(int width, int height, Colour colour) {
  Image image{width, height};
  for (std::size_t i = 0; i < image.values.size(); ++i)
    image.values[i] = static_cast<std::uint8_t>(colour[i % 3]);
  return image;
}

void write(Image& image, const std::string& text, Point centre, Point capital, Colour ink) {
  const Point unit = capital / 9.0;
  Point origin = centre - unit * Point(width_of(text) / 2.0, 4);
  for (const char character : text) {
    std::istringstream lines(strokes.at(character));
    for (std::string points; lines >> points;) {
      const auto at = [&](std::size_t i) {
        return origin + unit * Point(points[i] - '0', points[i + 1] - '0');
      };
      for (std::size_t i = 2; i < points.size(); i += 2)
        line(image, at(i - 2), at(i), 1.2 * std::abs(unit), ink);
    }
    origin += unit * (width_of(character) + 2.0);
  }
}

Image picture_of(const std::vector<std::vector<std::string>>& tiles, const Look& look) {
  const auto side = [&](std::size_t cells) {
    return static_cast<int>(static_cast<double>(cells + 2) * look.pitch);
  };
  Image image = plain(side(tiles[0].size()), side(tiles.size()), look.ground);
  std::mt19937 chance(1);
  const auto about = [&](double reach) {
    return look.is_dice ? reach * (static_cast<double>(chance() % 201) / 100 - 1) : 0;
  };
  for (std::size_t row = 0; row < tiles.size(); ++row) {
    for (std::size_t column = 0; column < tiles[row].size(); ++column) {
      const Point place{static_cast<double>(column) + 1.5 + about(0.04),
                        static_cast<double>(row) + 1.5 + about(0.04)};
      const double quarters = look.is_dice ? static_cast<double>(chance() % 4) : 0;
      const Point turn = std::polar(1.0, quarters * std::numbers::pi / 2 + about(0.08));
      if (tiles[row][column] != ".")
        draw_tile(image, tiles[row][column], place * look.pitch, turn, look);
    }
  }
  return image;
}

Image picture_of(const std::string& board, const Look& look) {
  const auto parsed = boggle::Board::parse(board, {.q = boggle::QTile::plain});
  std::vector<std::vector<std::string>> tiles;
  for (int row = 0; row < parsed.size().rows; ++row) {
    tiles.emplace_back();
    for (int column = 0; column < parsed.size().columns; ++column)
      tiles.back().push_back(parsed.marked_tile({row, column}));
  }
  return picture_of(tiles, look);
}

Image photo_of(const Image& image, int width, int height, const std::array<Point, 4>& corners) {
  const auto source = Projection::fitted({{corners[0], 0},
                                          {corners[1], Point(image.width, 0)},
                                          {corners[2], Point(image.width, image.height)},
                                          {corners[3], Point(0, image.height)}},
                                         true);
  Image photo = boggle::detail::scanning::Pyramid(image).cut(width, height, source.value());
  std::mt19937 chance(2);
  for (std::size_t i = 0; i < photo.values.size(); ++i) {
    const double light =
        0.9 - 0.45 * static_cast<double>(i) / static_cast<double>(photo.values.size());
    photo.values[i] =
        static_cast<std::uint8_t>(photo.values[i] * light + static_cast<double>(chance() % 20));
  }
  return photo;
}

Image enlarged(const Image& image, int times) {
  Image large{image.width * times, image.height * times};
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < large.width; ++x)
      std::copy_n(image.at(x / times, y / times), 3, large.at(x, y));
  }
  return large;
}

}  // namespace drawing
