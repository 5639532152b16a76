#include "scan/sighting.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "board/size.hpp"

namespace boggle::detail::scanning {
namespace {

// Any short word looks like a long tile, so only single letters are evidence of a board.
bool is_letter(const Face& face) {
  return face.kind == Face::Kind::letters && (face.text.size() == 1 || face.text == "qu");
}

bool is_symbol(const Face& face) { return face.kind == Face::Kind::symbol; }
bool is_blank(const Face& face) { return face.kind == Face::Kind::blank; }

// A few glyphs are enough to tell how a large lattice is lettered, if it is at all.
std::optional<Lettering> lettering_of(const Lattice& lattice, FaceReader& reader) {
  const std::size_t count = std::min<std::size_t>(lattice.members.size(), 25);
  Lattice few = lattice;
  few.members.clear();
  for (std::size_t i = 0; i < count; ++i)
    few.members.push_back(lattice.members[i * lattice.members.size() / count]);
  const Lettering lettering = reader.lettering_of(few);
  const auto letters =
      std::count_if(few.members.begin(), few.members.end(), [&](const Lattice::Member& member) {
        return is_letter(reader.glance(few, member.cell, lettering));
      });
  return 3 * letters >= std::ssize(few.members) ? std::optional(lettering) : std::nullopt;
}

// Finds where a board ends, among whatever else happens to lie in line with it.
class Trimmer {
 public:
  Trimmer(FaceReader& reader, Lettering lettering) : reader_(reader), lettering_(lettering) {}

  Lattice trimmed(Lattice lattice) {
    for (int side = 0; side < 4 && std::min(lattice.size.rows, lattice.size.columns) >= 3; ++side) {
      const auto [edge, rest] = split(lattice, side);
      if (belongs(edge, rest)) continue;
      lattice = rest;
      side = -1;
    }
    return lattice;
  }

  // The window with the most letters, unless it has an empty edge or is a mere part of a board.
  std::optional<Lattice> fitted(const Lattice& lattice, Size size) {
    if (lattice.size == size) return lattice;
    const int rows = lattice.size.rows - size.rows;
    const int columns = lattice.size.columns - size.columns;
    if (std::abs(rows) > 2 || std::abs(columns) > 2) return std::nullopt;
    Lattice best;
    for (int row = std::min(0, rows); row <= std::max(0, rows); ++row) {
      for (int column = std::min(0, columns); column <= std::max(0, columns); ++column) {
        const Lattice window = lattice.window({row, column}, size);
        if (area(best.size) == 0 || letters_in(window) > letters_in(best)) best = window;
      }
    }
    if (letters_in(lattice) - letters_in(best) >= std::min(size.rows, size.columns))
      return std::nullopt;
    for (int side = 0; side < 4; ++side) {
      if (letters_in(split(best, side).first) == 0) return std::nullopt;
    }
    return best;
  }

 private:
  // One outer row or column, and all the others.
  static std::pair<Lattice, Lattice> split(const Lattice& lattice, int side) {
    const auto [rows, columns] = lattice.size;
    const int first = side < 2 ? 1 : 0;
    if (side % 2 == 0)
      return {lattice.window({first == 1 ? 0 : rows - 1, 0}, {1, columns}),
              lattice.window({first, 0}, {rows - 1, columns})};
    return {lattice.window({0, first == 1 ? 0 : columns - 1}, {rows, 1}),
            lattice.window({0, first}, {rows, columns - 1})};
  }

  int count_in(const Lattice& lattice, bool (*is_wanted)(const Face&)) {
    int count = 0;
    for (const Cell cell : lattice.cells())
      count += is_wanted(reader_.glance(lattice, cell, lettering_)) ? 1 : 0;
    return count;
  }

  int letters_in(const Lattice& lattice) { return count_in(lattice, is_letter); }

  // A board with holes may have just one tile in its edge. Tiles that are lit up, or in a shadow,
  // differ from the others, and so they count only if they are plainly in line.
  bool belongs(const Lattice& edge, const Lattice& rest) {
    double alike = 0;
    int in_line = 0;
    bool has_tile = false;
    const double misfits = rest.usual_misfit();
    for (const Lattice::Member& member : edge.members) {
      const Face face = reader_.glance(edge, member.cell, lettering_);
      if (!is_letter(face)) continue;
      const bool is_in_line = edge.misfit_of(member) < 0.04 + 2 * misfits && face.confidence > 0.7;
      in_line += is_in_line ? 1 : 0;
      has_tile = has_tile || (is_in_line && !has_like_ground(face, edge, is_blank));
      if (has_like_ground(face, rest, is_letter)) alike += is_in_line ? 1 : 0.4;
    }
    const auto cells = static_cast<double>(area(edge.size));
    if (letters_in(edge) >= 0.75 * cells && (alike > 0 || in_line > 0.5 * cells)) return true;
    if (lettering_.kind == Lettering::Kind::dice) return alike > 0.3 * cells;
    const bool has_holes = count_in(rest, is_blank) > 0.15 * static_cast<double>(area(rest.size));
    // In a row of buttons, one icon may pass for a letter.
    return alike >= std::max(1, count_in(edge, is_symbol)) || (has_holes && has_tile);
  }

  bool has_like_ground(const Face& face, const Lattice& others, bool (*is_wanted)(const Face&)) {
    const int most = lettering_.kind == Lettering::Kind::dice ? 150 : 75;
    const std::vector<Cell> cells = others.cells();
    return std::any_of(cells.begin(), cells.end(), [&](Cell cell) {
      const Face other = reader_.glance(others, cell, lettering_);
      int distance = 0;
      for (std::size_t i = 0; i < 3; ++i) distance += std::abs(face.ground[i] - other.ground[i]);
      return is_wanted(other) && distance < most;
    });
  }

  FaceReader& reader_;
  Lettering lettering_;
};

// Rings, bars and crosses make patterns, and the keys of a keyboard are letters in rows too.
bool is_something_else(const std::vector<Face>& faces) {
  std::string text;
  for (const Face& face : faces) text += is_letter(face) ? face.text : "";
  const auto shapes = std::count_if(text.begin(), text.end(), [](char letter) {
    return std::string_view("oixlthcud").find(letter) != std::string_view::npos;
  });
  const auto has = [&](std::string_view keys) { return text.find(keys) != std::string::npos; };
  const int rows_of_keys =
      int{has("ert") || has("uio")} + int{has("sdf") || has("ghj")} + int{has("xcv") || has("vbn")};
  return (shapes == std::ssize(text) && std::set(text.begin(), text.end()).size() <= 3) ||
         (rows_of_keys >= 2 && (has("sdfg") || has("fghj")));
}

bool is_board(const Sighting& sighting) {
  const std::vector<Face>& faces = sighting.faces;
  const auto letters = std::count_if(faces.begin(), faces.end(), is_letter);
  const auto blanks = std::count_if(faces.begin(), faces.end(), is_blank);
  return sighting.lattice.usual_misfit() < 0.1 && 5 * letters >= 2 * std::ssize(faces) &&
         3 * letters >= 2 * (std::ssize(faces) - blanks) && sighting.confidence() >= 0.6 &&
         !is_something_else(faces);
}

}  // namespace

double Sighting::merit() const {
  double sum = 0;
  for (const Face& face : faces) sum += is_letter(face) ? face.confidence : 0;
  return sum;
}

double Sighting::confidence() const {
  const auto letters = std::count_if(faces.begin(), faces.end(), is_letter);
  return letters > 0 ? merit() / static_cast<double>(letters) : 0;
}

std::optional<Lattice> board_within(const Pyramid& picture, const Lattice& lattice,
                                    std::optional<Size> wanted) {
  FaceReader reader(picture);
  const std::optional<Lettering> lettering = lettering_of(lattice, reader);
  if (!lettering) return std::nullopt;
  Lattice board =
      lattice.size == wanted ? lattice : Trimmer(reader, *lettering).trimmed(lattice).refitted();
  if (board.size != wanted && std::min(board.size.rows, board.size.columns) < 3)
    return std::nullopt;
  for (int turns = 0; turns < lettering->quarters; ++turns) board = board.turned();
  return board;
}

std::optional<Sighting> read_board(const Pyramid& picture, const Lattice& board,
                                   std::optional<Size> wanted) {
  FaceReader reader(picture);
  const Lettering lettering = lettering_of(board, reader).value_or(Lettering());
  const std::optional<Lattice> fitted =
      Trimmer(reader, lettering).fitted(board, wanted.value_or(board.size));
  if (!fitted) return std::nullopt;
  const Lattice& lattice = *fitted;
  Sighting sighting{lattice, lettering, {}};
  for (const Cell cell : lattice.cells())
    sighting.faces.push_back(reader.read(lattice, cell, lettering));
  return is_board(sighting) ? std::optional(sighting) : std::nullopt;
}

}  // namespace boggle::detail::scanning
