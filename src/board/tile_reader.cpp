#include "board/tile_reader.hpp"

#include <algorithm>

#include "boggle/dictionary.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

[[noreturn]] void refuse(std::string_view character) {
  throw Error(concat("expected a letter, ? for any letter or . for a hole, but found ",
                     in_quotes(character)));
}

}  // namespace

std::size_t TileReader::read_run(std::string_view run, QuReading qu, BoardBuilder& board) {
  const std::size_t before = board.tiles().size();
  while (!run.empty()) {
    const bool plain = run[0] >= 'a' && run[0] <= 'z' && run[0] != 'q' &&
                       (run.size() == 1 || static_cast<unsigned char>(run[1]) < 0x80);
    if (plain) {
      board.append(static_cast<Tile>(run[0]));
      run.remove_prefix(1);
    } else {
      board.append(take_tile(run, qu, board));
    }
  }
  return board.tiles().size() - before;
}

void TileReader::read_field(std::string_view field, BoardBuilder& board) {
  std::string_view rest = field;
  const Tile tile = take_tile(rest, QuReading::one_tile, board);
  board.append(rest.empty() ? tile : read_faces(field, board));
}

bool TileReader::could_be_tiles(std::string_view line) {
  constexpr std::u32string_view punctuation = U" \t,;/[]|?*.#_-\"'“”‘’";
  while (!line.empty()) {
    const char32_t code = take_char(line);
    if (!normalizer_.fold(code).in_words() && punctuation.find(code) == std::u32string_view::npos) {
      return false;
    }
  }
  return true;
}

Tile TileReader::take_tile(std::string_view& run, QuReading qu, BoardBuilder& board) {
  const std::string_view start = run;
  const char32_t code = take_char(run);
  if (code == '?' || code == '*') return wildcard_tile;
  if (code == '.' || code == '#' || code == '_' || code == '-') return hole_tile;
  if (code == '[') {
    const std::size_t end = run.find_first_of("[]");
    if (end == std::string_view::npos || run[end] == '[') {
      throw Error(
          concat("the bracket in ", in_quotes(start), " is not closed; write it as in [th]"));
    }
    run.remove_prefix(end + 1);
    return read_faces(start.substr(1, end), board);
  }

  const Folded& folded = normalizer_.fold(code);
  if (folded.size == 0) refuse(start.substr(0, start.size() - run.size()));
  text_ = folded.view();
  if (text_ == U"q") {
    const bool joins = qu == QuReading::one_tile && (run.starts_with('u') || run.starts_with('U'));
    if (joins) run.remove_prefix(1);
    if (joins || normalizer_.traits().q_is_qu) text_ += 'u';
  }
  // A mark that has no composed form stays on its letter's tile.
  for (std::string_view rest = run; !rest.empty(); run = rest) {
    const Folded& next = normalizer_.fold(take_char(rest));
    if (next.kind != unicode::Kind::mark) break;
    text_ += next.view();
  }
  return board.tile_for(text_);
}

Tile TileReader::read_faces(std::string_view faces, BoardBuilder& board) {
  text_.clear();
  bool valid = !faces.empty() && !faces.ends_with('|');
  for (std::string_view rest = faces; valid && !rest.empty();) {
    const std::u32string face = normalizer_.letters_of(trimmed(take_until(rest, '|')));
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
  return board.tile_for(text_);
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

}  // namespace boggle::detail
