#include "board/bonus_text.hpp"

#include "text/strings.hpp"

namespace boggle::detail {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::optional<Bonus> bonus_of_sign(char sign) {
  switch (lower(sign)) {
    case 'd':
      return Bonus::double_letter;
    case 't':
      return Bonus::triple_letter;
    case '2':
      return Bonus::double_word;
    case '3':
      return Bonus::triple_word;
    case '-':
    case '.':
    case '_':
      return Bonus::none;
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<Bonus> bonus_named(std::string_view name) {
  if (name.size() != 2) return std::nullopt;
  const bool doubles = lower(name[0]) == 'd' || name[0] == '2';
  if (!doubles && lower(name[0]) != 't' && name[0] != '3') return std::nullopt;
  if (lower(name[1]) == 'l') return doubles ? Bonus::double_letter : Bonus::triple_letter;
  if (lower(name[1]) == 'w') return doubles ? Bonus::double_word : Bonus::triple_word;
  return std::nullopt;
}

bool ends_like_a_bonus(std::string_view field) {
  return field.size() > 2 && bonus_named(field.substr(field.size() - 2));
}

Marks read_marks(std::string_view text) {
  std::optional<Bonus> bonus;
  std::optional<int> value;
  bool valid = !text.empty() && !text.ends_with(':');
  for (std::string_view rest = text; valid && !rest.empty();) {
    const std::string_view part = trimmed(take_until(rest, ':'));
    if (const auto number = whole_number(part)) {
      valid = !value && *number <= max_tile_value;
      value = static_cast<int>(*number);
    } else {
      valid = !bonus && bonus_named(part);
      bonus = bonus_named(part);
    }
  }
  if (!valid) {
    throw Error(say::not_a_bonus(max_tile_value, text));
  }
  return marks_for(bonus.value_or(Bonus::none), value);
}

std::optional<std::vector<Bonus>> read_bonus_row(std::string_view row) {
  std::vector<Bonus> bonuses;
  while (!row.empty()) {
    const auto named = bonus_named(row.substr(0, 2));
    if (const auto bonus = named ? named : bonus_of_sign(row[0])) {
      bonuses.push_back(*bonus);
    } else if (std::string_view(" \t,;\"").find(row[0]) == std::string_view::npos) {
      return std::nullopt;
    }
    row.remove_prefix(named ? 2 : 1);
  }
  return bonuses;
}

}  // namespace boggle::detail
