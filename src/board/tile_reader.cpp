#include "board/tile_reader.hpp"

#include <algorithm>

#include "boggle/dictionary.hpp"
#include "text/strings.hpp"

namespace boggle {
namespace {

// Room for a whole board whose every Qu is first counted as two tiles.
constexpr std::size_t max_tiles = std::size_t{2} * Size::max_side * Size::max_side;
// Each compound tile is a string, so their number must be bounded too.
constexpr std::size_t max_compounds = std::size_t{1} << 21;

void append(Tile tile, Board& board) {
  if (Internals::tiles(board).size() >= max_tiles) refuse_as_too_large();
  if (tile >= first_compound + max_compounds) {
    throw Error("the board has more than the limit of 2 million unusual tiles of several letters");
  }
  Internals::tiles(board).push_back(tile);
}

[[noreturn]] void refuse(std::string_view character) {
  throw Error(concat("expected a letter, ? for any letter or . for a hole, but found ",
                     in_quotes(character)));
}

}  // namespace

std::size_t TileReader::read_run(std::string_view run, QuReading qu, Board& board) {
  const std::size_t before = tiles_of(board).size();
  while (!run.empty()) {
    const bool plain = run[0] >= 'a' && run[0] <= 'z' && run[0] != 'q' &&
                       (run.size() == 1 || static_cast<unsigned char>(run[1]) < 0x80);
    if (plain) {
      append(static_cast<Tile>(run[0]), board);
      run.remove_prefix(1);
    } else {
      append(take_tile(run, qu, board), board);
    }
  }
  return tiles_of(board).size() - before;
}

void TileReader::read_field(std::string_view field, Board& board) {
  std::string_view rest = field;
  const Tile tile = take_tile(rest, QuReading::one_tile, board);
  append(rest.empty() ? tile : read_faces(field, board), board);
}

bool TileReader::could_be_tiles(std::string_view line) {
  constexpr std::u32string_view punctuation = U" \t,;/[]|?*.#\"'“”‘’";
  while (!line.empty()) {
    const char32_t code = take_char(line);
    if (!folder_.fold(code).in_words() && punctuation.find(code) == std::u32string_view::npos) {
      return false;
    }
  }
  return true;
}

Tile TileReader::take_tile(std::string_view& run, QuReading qu, Board& board) {
  const std::string_view start = run;
  const char32_t code = take_char(run);
  if (code == '?' || code == '*') return wildcard_tile;
  if (code == '.' || code == '#') return hole_tile;
  if (code == '[') {
    const std::size_t end = run.find_first_of("[]");
    if (end == std::string_view::npos || run[end] == '[') {
      throw Error(
          concat("the bracket in ", in_quotes(start), " is not closed; write it as in [th]"));
    }
    run.remove_prefix(end + 1);
    return read_faces(start.substr(1, end), board);
  }

  const Folded& folded = folder_.fold(code);
  if (folded.size == 0) refuse(start.substr(0, start.size() - run.size()));
  text_ = folded.view();
  if (text_ == U"q") {
    const bool joins = qu == QuReading::one_tile && (run.starts_with('u') || run.starts_with('U'));
    if (joins) run.remove_prefix(1);
    if (joins || folder_.traits().q_is_qu) text_ += 'u';
  }
  // A mark that has no composed form stays on its letter's tile.
  for (std::string_view rest = run; !rest.empty(); run = rest) {
    const Folded& next = folder_.fold(take_char(rest));
    if (next.kind != unicode::Kind::mark) break;
    text_ += next.view();
  }
  return tile_for(text_, board);
}

Tile TileReader::read_faces(std::string_view faces, Board& board) {
  text_.clear();
  bool valid = !faces.empty() && !faces.ends_with('|');
  for (std::string_view rest = faces; valid && !rest.empty();) {
    const std::u32string face = folder_.letters_of(trimmed(take_until(rest, '|')));
    if (!text_.empty()) text_ += face_separator;
    text_ += face;
    valid = !face.empty();
    if (text_.size() > Dictionary::max_word_length) {
      throw Error(
          concat("the tile ", in_quotes(faces), " is longer than the limit of 255 letters"));
    }
  }
  if (!valid) {
    throw Error(concat("expected one tile of letters, such as [th] or [a|e], but found ",
                       in_quotes(faces)));
  }
  return tile_for(text_, board);
}

std::string_view Fields::next() {
  for (int delimiters = 0; !rest_.empty();) {
    if (is_separator(rest_[0])) {
      delimiters += rest_[0] == ' ' ? 0 : 1;
      rest_.remove_prefix(1);
      continue;
    }
    std::size_t end = 0;
    for (bool bracketed = false; end < rest_.size(); ++end) {
      if (!bracketed && is_separator(rest_[end])) break;
      bracketed = rest_[end] == '[' || (bracketed && rest_[end] != ']');
    }
    const std::string_view field = unquoted(rest_.substr(0, end));
    rest_.remove_prefix(end);
    if (field.empty()) continue;
    if (started_ && delimiters > 1) {
      throw Error(
          concat("there is an empty cell before ", in_quotes(field), "; write . for a hole"));
    }
    started_ = true;
    return field;
  }
  return {};
}

}  // namespace boggle
