#include "board/tile_reader.hpp"

#include <algorithm>
#include <utility>

#include "board/bonus_text.hpp"
#include "boggle/dictionary.hpp"
#include "text/strings.hpp"

namespace boggle::detail {
namespace {

[[noreturn]] void refuse(std::string_view character) { throw Error(say::not_a_letter(character)); }

}  // namespace

std::size_t TileReader::read_run(std::string_view run, QuReading qu, BoardBuilder& board) {
  marks_ = 0;
  const std::size_t before = board.tiles().size();
  while (!run.empty()) {
    const bool plain = run[0] >= 'a' && run[0] <= 'z' && run[0] != 'q' &&
                       (run.size() == 1 || static_cast<unsigned char>(run[1]) < 0x80);
    if (plain) {
      board.append(static_cast<Tile>(run[0]));
      run.remove_prefix(1);
    } else {
      append(take_tile(run, qu, board), board);
    }
  }
  return board.tiles().size() - before;
}

void TileReader::read_field(std::string_view field, BoardBuilder& board) {
  marks_ = 0;
  const std::size_t colon = field.find(':', field.rfind(']') + 1);
  if (colon != std::string_view::npos && colon > 0) {
    marks_ = read_marks(field.substr(colon + 1));
    field = field.substr(0, colon);
  } else if (has_bare_bonus(field)) {
    marks_ = read_marks(field.substr(field.size() - 2));
    field.remove_suffix(2);
  }
  std::string_view rest = field;
  const Tile tile = take_tile(rest, QuReading::one_tile, board);
  append(rest.empty() ? tile : read_faces(field, board), board);
}

bool TileReader::is_one_tile(std::string_view field) const {
  return field.find_first_of("|:") < field.find('[') ||
         (field.starts_with('[') && field.find("]:") < field.find('[', 1));
}

bool TileReader::has_bare_bonus(std::string_view field) const {
  return expects_bonuses_ && ends_like_a_bonus(field);
}

void TileReader::append(Tile tile, BoardBuilder& board) {
  board.append(tile);
  if (marks_ == 0) return;
  if (tile == hole_tile) throw Error(say::bonus_on_hole());
  board.mark(board.tiles().size() - 1, std::exchange(marks_, 0));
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
      throw Error(say::open_tile(start));
    }
    run.remove_prefix(end + 1);
    std::string_view inside = start.substr(1, end);
    if (const std::size_t colon = inside.find(':'); colon != std::string_view::npos) {
      marks_ = read_marks(inside.substr(colon + 1));
      inside = trimmed(inside.substr(0, colon));
    }
    if (inside == "?" || inside == "*") return wildcard_tile;
    if (inside == ".") return hole_tile;
    if (inside.size() == 1 && inside[0] >= 'a' && inside[0] <= 'z')
      return static_cast<Tile>(inside[0]);
    return read_faces(inside, board);
  }

  const Folded& folded = normalizer_.fold(code);
  if (folded.size == 0) refuse(start.substr(0, start.size() - run.size()));
  text_ = folded.view();
  if (text_ == U"q") {
    const bool joins = qu == QuReading::one_tile && (run.starts_with('u') || run.starts_with('U'));
    if (joins) run.remove_prefix(1);
    if (joins || board.q_is_qu()) text_ += 'u';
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
  std::string_view rest = trimmed(faces);
  const bool last_only = rest.starts_with('-');
  const bool first_only = !last_only && rest.ends_with('-');
  rest = rest.substr(last_only ? 1 : 0, rest.size() - (last_only || first_only ? 1 : 0));
  bool valid = !rest.empty() && !rest.ends_with('|') &&
               (!(first_only || last_only) || rest.find('|') == std::string_view::npos);
  while (valid && !rest.empty()) {
    const std::u32string face = normalizer_.letters_of(trimmed(take_until(rest, '|')));
    if (!text_.empty()) text_ += face_separator;
    text_ += face;
    valid = !face.empty();
    if (text_.size() > Dictionary::max_word_length) {
      throw Error(say::long_tile(faces));
    }
  }
  if (!valid) {
    throw Error(say::not_a_tile(faces));
  }
  if (last_only) text_.insert(0, 1, affix_mark);
  if (first_only) text_ += affix_mark;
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
      throw Error(say::empty_cell(field));
    }
    started_ = true;
    return field;
  }
  return {};
}

}  // namespace boggle::detail
