#include "make/dice/dice_reader.hpp"
#include "boggle/make.hpp"
#include "text/strings.hpp"

namespace boggle::detail {

namespace {

bool is_small_letter(char c) { return c >= 'a' && c <= 'z'; }

// As "AnErHeInQuTh" has: each small letter follows a capital.
bool has_paired_faces(std::string_view run) {
  const auto are_both_small = [](char one, char next) {
    return is_small_letter(next) && (one < 'A' || one > 'Z');
  };
  return case_of(run) == LetterCase::mixed && !is_small_letter(run[0]) && is_ascii(run) &&
         !has(run, "[") && std::adjacent_find(run.begin(), run.end(), are_both_small) == run.end();
}

std::string with_spaces_before_capitals(std::string_view run) {
  std::string faces;
  for (const char c : run) faces += is_small_letter(c) ? std::string{c} : std::string{' ', c};
  return faces;
}

}  // namespace

void check_dice_limits(std::size_t dice, std::size_t faces) {
  if (dice <= Dice::max_dice && faces <= Dice::max_faces) return;
  throw Error(say::too_many_dice());
}

std::vector<Die> DiceReader::read_line(std::string_view line) {
  std::vector<std::string_view> fields;
  bool has_run = false;
  const std::string tidy(tiles_.normalizer().tidy(line));
  Fields reader(tidy);
  for (auto field = reader.next(); !field.empty(); field = reader.next()) {
    fields.push_back(field);
    has_run = has_run || read_run(field, QuReading::one_tile) > 2;
    check_dice_limits(fields.size(), 0);
  }
  std::vector<Die> dice;
  if (has_run || fields.size() == 1) {
    for (const std::string_view field : fields) {
      if (has_paired_faces(field)) {
        dice.push_back(read_line(with_spaces_before_capitals(field))[0]);
        continue;
      }
      // "HIMNQU" has a Qu and a U, but "HIMNQuU" has six faces too.
      if (read_run(field, QuReading::one_tile) != 6) read_run(field, QuReading::two_tiles);
      dice.push_back(die());
    }
  } else if (!fields.empty()) {
    faces_.clear();
    for (const std::string_view field : fields) tiles_.read_field(field, faces_);
    dice.push_back(die());
  }
  return dice;
}

std::size_t DiceReader::read_run(std::string_view run, QuReading qu) {
  faces_.clear();
  return tiles_.read_run(run, qu, faces_);
}

Die DiceReader::die() const {
  check_dice_limits(1, faces_.tiles().size());
  if (faces_.has_marks()) throw Error(say::bonus_on_die());
  Die faces;
  for (const Tile& tile : faces_.tiles()) faces.push_back(to_utf8(faces_.text_of(tile)));
  return faces;
}

}  // namespace boggle::detail
