#include "make/dice/dice_file.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "board/board_forms.hpp"
#include "make/dice/dice_reader.hpp"
#include "text/literal.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle::detail {
namespace {

struct DiceLine {
  std::size_t number;
  std::string text;
};

bool is_square(std::size_t count) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
  return count > 0 && side * side == count;
}

// A die to each string, or to each list of faces.
void add_lines_of(const Value& value, std::vector<DiceLine>& lines) {
  if (const auto* const text = value.as<std::string>()) lines.push_back({0, *text});
  if (const auto* const map = value.as<Value::Map>()) {
    for (const Value::Member& member : *map) {
      if (member.value.as<std::string>() == nullptr) add_lines_of(member.value, lines);
    }
  }
  if (value.as<Value::List>() == nullptr) return;
  const auto is_face = [](const Value& item) {
    return item.as<std::string>() != nullptr &&
           (display_width(item.text()) <= 2 || item.text().starts_with('['));
  };
  std::string faces;
  for (const Value& item : value.list()) {
    is_face(item)
        ? void(faces += item.text().empty() || item.text() == "#" ? ". " : item.text() + " ")
        : add_lines_of(item, lines);
  }
  if (!faces.empty()) lines.push_back({0, faces});
}

// Less rules, "Die 1: " or bullets if most lines have those, and dashes between the faces.
std::vector<DiceLine> lines_of(std::string_view text) {
  std::vector<DiceLine> lines;
  if (starts_literal(text)) {
    add_lines_of({parse_literals(text)}, lines);
    return lines;
  }
  const auto after_prefix = [](std::string_view line) {
    const std::size_t end = line.find_first_of(",;\t");
    if (end != std::string_view::npos && whole_number(line.substr(0, end)))
      return line.substr(end + 1);
    return line.starts_with('#') ? std::string_view()
                                 : after_speaker(line.substr(0, line.find(" # ")));
  };
  std::size_t prefixed = 0;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = trimmed(take_until(text, '\n'));
    if (is_blank(line) || is_code_fence(line) ||
        (line.find_first_not_of("#-_= ") == std::string_view::npos && has_any(line, "-_=")))
      continue;
    if (lines.size() == 10'000) throw Error(say::too_many_lines(lines.size()), {}, number);
    lines.push_back({number, std::string(line)});
    prefixed += after_prefix(line).empty() ? 0U : 1U;
  }
  for (DiceLine& line : lines) {
    if (2 * prefixed > lines.size() && !after_prefix(line.text).empty())
      line.text = std::string(after_prefix(line.text));
    line.text = dashes_as_spaces(line.text).value_or(line.text);
  }
  return lines;
}

// Where a comment could start: at a # that starts a field.
std::size_t next_hash(std::string_view line, std::size_t from) {
  while ((from = line.find('#', from)) != std::string_view::npos && from > 0 &&
         !is_separator(line[from - 1]))
    ++from;
  return std::min(from, line.size());
}

class DiceFile {
 public:
  DiceFile(std::vector<DiceLine> lines, Language language, std::function<void(const Message&)> tell)
      : lines_(std::move(lines)), reader_(language), tell_(std::move(tell)) {}

  std::vector<Die> read() {
    find_usual_die();
    std::vector<std::pair<std::size_t, const DiceLine*>>
        doubtful;  // With their places among the dice.
    for (const DiceLine& line : std::span(lines_).subspan(skip_titles())) {
      const std::size_t comment = start_of_comment(line.text);
      add(line.text.substr(0, comment), line.number);
      if (could_be_a_die(line.text.substr(comment))) doubtful.emplace_back(dice_.size(), &line);
    }
    // "#notes" could be a die with a blocker, and is one only if the set needs it.
    const bool are_dice =
        !is_square(dice_.size()) && (is_square(dice_.size() + doubtful.size()) || dice_.empty());
    for (std::size_t i = 0; i < doubtful.size(); ++i) {
      const auto& [place, line] = doubtful[i];
      const std::string part = line->text.substr(start_of_comment(line->text));
      const bool is_die = is_usual(try_reading(part)) &&
                          (are_dice || (!is_square(dice_.size()) && case_of(part) == usual_case_));
      if (is_die)
        dice_.insert(dice_.begin() + static_cast<std::ptrdiff_t>(std::min(place + i, dice_.size())),
                     try_reading(part)[0]);
      tell_((is_die ? say::took_comment_as_die(part) : say::took_die_as_comment(part))
                .at({}, line->number));
    }
    check_dice_limits(dice_.size(), 0);
    return std::move(dice_);
  }

 private:
  void find_usual_die() {
    std::vector<std::pair<std::size_t, LetterCase>> shapes;
    for (const DiceLine& line : lines_) {
      const std::string text = line.text.substr(0, next_hash(line.text, 0));
      const std::vector<Die> dice = try_reading(text);
      // In "E I O # # #", more faces follow.
      const bool may_go_on = text.size() < line.text.size() && has(trimmed(text), " ");
      if (!dice.empty())
        shapes.emplace_back(std::max<std::size_t>(dice[0].size(), may_go_on ? 6 : 0),
                            case_of(text));
    }
    std::sort(shapes.begin(), shapes.end());
    if (!shapes.empty()) std::tie(usual_faces_, usual_case_) = shapes[shapes.size() / 2];
  }

  bool is_usual(const std::vector<Die>& dice) const {
    return !dice.empty() && std::all_of(dice.begin(), dice.end(),
                                        [&](const Die& die) { return die.size() == usual_faces_; });
  }

  // A title cannot be read, or is written unlike the dice and would spoil their square. A line of
  // their length with a slip in it is none.
  std::size_t skip_titles() {
    std::size_t below = 0;
    for (const DiceLine& line : lines_)
      below += try_reading(line.text.substr(0, start_of_comment(line.text))).size();
    std::size_t titles = 0;
    for (std::size_t i = 0; i < 3 && i + 1 < lines_.size(); ++i) {
      const std::string& text = lines_[i].text;
      if (text.starts_with('#')) continue;
      const std::vector<Die> dice = try_reading(text.substr(0, start_of_comment(text)));
      const std::size_t own = dice.size();
      below -= own;
      const bool stands_out =
          is_usual(dice)
              ? case_of(text) == LetterCase::capitalised && case_of(text) != usual_case_
              : case_of(text) != usual_case_ || has(text, " ") != has(lines_.back().text, " ");

      const bool is_title =
          own == 0 ? text.ends_with(':') || display_width(text) != display_width(lines_[i + 1].text)
                   : stands_out && below > 1 && is_square(below) && !is_square(below + own);
      if (!is_title || below == 0) break;
      tell_(say::skipped_title(text));
      titles = i + 1;
    }
    return titles;
  }

  // A # is a blocker among single faces, as in "A E #", or with others in a die such as "#EIO##".
  std::size_t start_of_comment(std::string_view line) {
    std::size_t start = next_hash(line, 0);
    const std::size_t first = start;
    for (std::size_t end = first, tries = 0; end < line.size() && tries < Dice::max_faces;
         ++tries) {
      const std::string_view part = line.substr(end, next_hash(line, end + 1) - end);
      end += part.size();
      const std::vector<Die> dice = try_reading(line.substr(0, end));
      const bool is_spaced = dice.size() == 1 && has_any(trimmed(line.substr(0, end)), " \t,;");
      const bool has_only_faces =
          is_spaced && dice[0].size() > 1 && has_single_faces(line.substr(0, end));
      const bool is_run = !is_spaced && part.size() > 1 && !is_separator(part[1]) &&
                          part.find_first_not_of('#') < part.size() &&
                          has_any(part.substr(1), "#[?");
      const bool fits = is_usual(dice);
      if ((has_only_faces && (fits || (end == line.size() && start == first))) ||
          (is_spaced && fits && first > 0) ||
          (is_run && !dice.empty() && (fits || part.ends_with('#'))))
        start = end;
    }
    return start;
  }

  static bool has_single_faces(std::string_view text) {
    Fields fields(text);
    for (auto field = fields.next(); !field.empty(); field = fields.next()) {
      if (display_width(field) > 1 && field[0] != '[' &&
          (field.size() > 2 || case_of(field) != LetterCase::capitalised))
        return false;
    }
    return true;
  }

  bool could_be_a_die(std::string_view comment) {
    const std::vector<Die> dice = try_reading(comment);
    const bool is_short_run = dice.size() == 1 && dice[0].size() > 1 &&
                              dice[0].size() < usual_faces_ && !has(comment, " ") &&
                              case_of(comment) == usual_case_;
    return comment.rfind('#') == 0 && (is_usual(dice) || is_short_run);
  }

  // Dice may differ in their faces, but a word among them also differs in its letters' case, or
  // follows a usual die on its line.
  void add(std::string_view text, std::size_t line) try {
    const std::vector<Die> dice = reader_.read_line(text);
    Fields fields(text);
    for (std::size_t i = 0; i < dice.size(); ++i) {
      const std::string_view run = dice.size() == 1 ? text : fields.next();
      const bool is_odd_case = case_of(run) != usual_case_ && usual_case_ == LetterCase::capitals &&
                               case_of(run) != LetterCase::mixed;
      const bool is_odd_size = dice[i].size() != usual_faces_;
      if (dice.size() > 1 ? (is_odd_case && case_of(text) != case_of(run)) ||
                                (is_odd_size && dice[0].size() == usual_faces_)
                          : is_odd_case && is_odd_size && !has_any(trimmed(text), " \t,;"))
        throw Error(say::die_or_note(run));
      dice_.push_back(dice[i]);
    }
    check_dice_limits(dice_.size(), 0);
  } catch (const Error& error) {
    throw error.at({}, line);
  }

  std::vector<Die> try_reading(std::string_view text) try {
    return reader_.read_line(text);
  } catch (const Error&) {
    return {};
  }

  std::vector<DiceLine> lines_;
  DiceReader reader_;
  std::function<void(const Message&)> tell_;
  std::size_t usual_faces_ = 6;
  LetterCase usual_case_ = LetterCase::capitals;
  std::vector<Die> dice_;
};

}  // namespace

Dice read_dice_line(std::string_view line, Language language) {
  const std::string text(trimmed(line));
  return {DiceFile({{0, dashes_as_spaces(text).value_or(text)}}, language, [](const Message&) {
          }).read()};
}

Dice read_dice_file(std::istream& input, std::string_view name, Language language,
                    const NoticeHandler& on_notice) {
  const std::string text =
      TextReader(input, name, language, on_notice).read_all(std::size_t{16} << 20);
  const auto tell = [&](const Message& notice) {
    notify(on_notice, notice.at(name, notice.line()));
  };
  try {
    Dice dice{DiceFile(lines_of(text), language, tell).read()};
    if (dice.faces.empty()) throw Error(say::no_dice());
    return dice;
  } catch (const Error& error) {
    throw error.at(name, error.line());
  }
}

}  // namespace boggle::detail
