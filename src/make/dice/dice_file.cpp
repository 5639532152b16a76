#include "make/dice/dice_file.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

#include "board/board_forms.hpp"
#include "make/dice/dice_reader.hpp"
#include "text/literal.hpp"
#include "text/strings.hpp"
#include "text/text_reader.hpp"

namespace boggle::detail {
namespace {

struct Line {
  std::size_t number;
  std::string text;
  std::vector<Die> dice{};
  // The dice that it has besides, if what looks like a comment is none.
  std::vector<Die> doubtful{};
};

// Where a comment could start: at each # that starts a field. A die has at most 256.
std::vector<std::size_t> comment_starts(std::string_view line) {
  std::vector<std::size_t> starts;
  for (std::size_t at = 0; starts.size() <= 256 && (at = line.find('#', at)) != line.npos; ++at) {
    if (at == 0 || is_separator(line[at - 1])) starts.push_back(at);
  }
  return starts;
}

bool is_square(std::size_t count) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(count)));
  return count > 0 && side * side == count;
}

bool has_lower_case(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](char c) { return c >= 'a' && c <= 'z'; });
}

// Whether it has small letters, capitals and spaces.
auto style_of(std::string_view line) {
  const bool has_capitals =
      std::any_of(line.begin(), line.end(), [](char c) { return c >= 'A' && c <= 'Z'; });
  const bool is_die_with_qu = line.find("Qu") != std::string_view::npos;
  return std::tuple(has_lower_case(line) && !is_die_with_qu, has_capitals,
                    line.find(' ') != std::string_view::npos);
}

// A die to each string, or to each list of faces.
std::vector<std::string> lines_of_literal(std::string_view text) {
  std::vector<std::string> lines;
  std::size_t brackets = 0;
  walk_literal(text, [&](const LiteralItem& item) {
    if (item.in_map) return;
    const bool is_face = display_width(item.text) <= 2;
    if (std::exchange(brackets, item.brackets) != item.brackets || !is_face) lines.emplace_back();
    check_dice_limits(lines.size(), 0);
    lines.back() += concat(item.text.empty() || item.text == "#" ? "." : item.text, " ");
  });
  return lines;
}

// One # and then letters, as in "#notes". "#eio##" and "# e i o u y" are no words.
bool looks_like_words(std::string_view text) {
  if (text.rfind('#') != 0 || text.find_first_of("[?") != std::string_view::npos) return false;
  for (text.remove_prefix(1); !text.empty();) {
    if (display_width(take_until(text, ' ')) > 1) return text.find_first_of(",;\t") == text.npos;
  }
  return false;
}

class DiceFile {
 public:
  DiceFile(std::string_view name, Language language, const NoticeHandler& on_notice)
      : name_(name), reader_(language), on_notice_(on_notice) {}

  void add(std::string_view text, std::size_t number) {
    constexpr std::size_t max_lines = 10'000;
    const bool is_rule =
        text.find_first_not_of("#-_= ") == text.npos && text.find_first_of("-_=") != text.npos;
    if (is_blank(text) || is_rule) return;
    if (lines_.size() == max_lines) {
      throw Error(say::too_many_lines(max_lines), name_, number);
    }
    lines_.push_back({number, std::string(text)});
  }

  Dice dice() {
    unpack_literal();
    drop_decoration();
    skip_titles();
    read_plain_lines();
    std::size_t sure = 0;
    std::size_t doubtful = 0;
    for (Line& line : lines_) {
      if (line.dice.empty()) judge(line);
      sure += line.dice.size();
      doubtful += line.doubtful.size();
      check_dice_limits(sure, 0);
    }
    Dice set;
    for (const Line& line : lines_) {
      set.faces.insert(set.faces.end(), line.dice.begin(), line.dice.end());
      if (line.doubtful.empty()) continue;
      const std::string_view text = line.text;
      const std::string_view part = text.substr(text.rfind('#'));
      const bool is_die = is_square(sure) != is_square(sure + doubtful)
                              ? !is_square(sure)
                              : all_capitals_ && !has_lower_case(part);
      if (is_die) set.faces.insert(set.faces.end(), line.doubtful.begin(), line.doubtful.end());
      tell_of(line, part, is_die);
    }
    check_dice_limits(set.faces.size(), 0);
    return set;
  }

 private:
  void unpack_literal() {
    const auto first = std::find_if(lines_.begin(), lines_.end(),
                                    [](const Line& line) { return !line.text.starts_with('#'); });
    if (first == lines_.end() || !starts_literal(first->text)) return;
    const std::size_t number = first->number;
    std::string text;
    for (const Line& line : std::exchange(lines_, {})) text += line.text + "\n";
    try {
      for (const std::string& line : lines_of_literal(text)) add(trimmed(line), number);
    } catch (const Error& error) {
      throw error.at(name_);
    }
  }

  // "Die 1: ", bullets, and dashes between the faces. Only what most lines have is decoration.
  void drop_decoration() {
    const auto has_prefix = [](const Line& line) {
      return !line.text.starts_with('#') &&
             !after_speaker(line.text.substr(0, line.text.find(" # "))).empty();
    };
    const bool are_prefixed =
        2 * std::count_if(lines_.begin(), lines_.end(), has_prefix) > std::ssize(lines_);
    for (Line& line : lines_) {
      if (are_prefixed && has_prefix(line))
        line.text = std::string(
            after_speaker(std::string_view(line.text).substr(0, line.text.find(" # "))));
      line.text = dashes_as_spaces(line.text).value_or(line.text);
    }
  }

  void read_plain_lines() {
    std::size_t count = 0;
    for (Line& line : lines_) {
      if (!comment_starts(line.text).empty()) continue;
      line.dice = read(line, line.text);
      for (const Die& die : line.dice) face_counts_.insert(die.size());
      all_capitals_ = all_capitals_ &&
                      (!has_lower_case(line.text) || line.text.find("Qu") != std::string::npos);
      check_dice_limits(count += line.dice.size(), 0);
    }
    if (face_counts_.empty()) face_counts_.insert(6);
  }

  // A title is unlike the dice below it: it cannot be read, or they make a square without it.
  void skip_titles() {
    constexpr std::size_t most_titles = 3;
    std::vector<std::size_t> counts;  // Of dice, by line.
    for (const Line& line : lines_) {
      const auto starts = comment_starts(line.text);
      counts.push_back(
          try_reading(starts.empty() ? line.text : line.text.substr(0, starts[0])).size());
    }
    std::size_t titles = 0;
    for (std::size_t i = 0; i < most_titles && i + 1 < lines_.size(); ++i) {
      const std::string& text = lines_[i].text;
      if (text.starts_with('#')) continue;
      if (counts[i] > 0 && !comment_starts(text).empty()) break;
      const std::size_t below =
          std::accumulate(&counts[i + 1], counts.data() + counts.size(), std::size_t{0});
      const bool has_a_slip =
          counts[i] == 0 && display_width(text) == display_width(lines_[i + 1].text);
      const bool stands_out = style_of(text) != style_of(lines_[i + 1].text) ||
                              style_of(text) != style_of(lines_.back().text);
      const bool spoils_a_square = below > 1 && is_square(below) && !is_square(below + counts[i]);
      if (has_a_slip || below == 0 || (counts[i] > 0 && !(stands_out && spoils_a_square))) break;
      titles = i + 1;
    }
    for (std::size_t i = 0; i < titles; ++i) {
      if (!lines_[i].text.starts_with('#'))
        notify(on_notice_, say::skipped_title(lines_[i].text).at(name_));
    }
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(titles));
  }

  // Takes the longest start of the line that is dice like the others.
  void judge(Line& line) {
    const std::string_view text = line.text;
    std::vector<std::size_t> ends = comment_starts(text);
    if (ends.empty()) return;
    const std::size_t first = ends[0];
    ends.push_back(text.size());
    for (std::size_t i = ends.size() - 1; i > 0; --i) {
      auto dice = try_reading(text.substr(0, ends[i]));
      const bool spaced_faces = dice.size() == 1 && has_only_single_faces(text.substr(0, ends[i]));
      if (dice.empty() || !(fits(dice) || (spaced_faces && ends[i] == text.size()))) continue;
      const std::string_view last = trimmed(text.substr(ends[i - 1], ends[i] - ends[i - 1]));
      if (ends[i] < text.size() || !looks_like_words(last) || (first > 0 && dice.size() == 1)) {
        line.dice = std::move(dice);
        return;
      }
      line.dice = try_reading(text.substr(0, ends[i - 1]));
      if (line.dice.size() >= dice.size()) line.dice.clear();
      line.doubtful.assign(dice.begin() + std::ssize(line.dice), dice.end());
      return;
    }
    line.dice = read(line, text.substr(0, first));
    if (first > 0 || text.find(' ') != std::string_view::npos) return;
    // "#EIO" is unlike the other dice, but dice may differ. "#EI##" is no comment at all.
    auto dice = try_reading(text);
    if (dice.size() != 1 || text.find_first_not_of('#') == std::string_view::npos) return;
    if (text.find('#', text.find_first_not_of('#')) != std::string_view::npos) {
      line.dice = std::move(dice);
    } else if (dice[0].size() < *face_counts_.rbegin()) {
      tell_of(line, text, false);
    }
  }

  // As in "A E # #", which cannot be words.
  static bool has_only_single_faces(std::string_view text) {
    std::size_t count = 0;
    Fields fields(text);
    for (auto field = fields.next(); !field.empty(); field = fields.next(), ++count) {
      if (display_width(field) > 1 && field[0] != '[' && field != "Qu") return false;
    }
    return count > 1;
  }

  bool fits(const std::vector<Die>& dice) const {
    return std::all_of(dice.begin(), dice.end(),
                       [&](const Die& die) { return face_counts_.contains(die.size()); });
  }

  void tell_of(const Line& line, std::string_view part, bool is_die) const {
    const Message taken = is_die ? say::took_comment_as_die(part) : say::took_die_as_comment(part);
    notify(on_notice_, taken.at(name_, line.number));
  }

  std::vector<Die> read(const Line& line, std::string_view text) {
    try {
      return reader_.read_line(text);
    } catch (const Error& error) {
      throw error.at(name_, line.number);
    }
  }

  std::vector<Die> try_reading(std::string_view text) {
    try {
      return reader_.read_line(text);
    } catch (const Error&) {
      return {};
    }
  }

  std::string_view name_;
  DiceReader reader_;
  const NoticeHandler& on_notice_;
  std::vector<Line> lines_;
  // Of the lines that cannot have a comment.
  std::set<std::size_t> face_counts_;
  bool all_capitals_ = true;
};

}  // namespace

Dice read_dice_file(std::istream& input, std::string_view name, Language language,
                    const NoticeHandler& on_notice) {
  TextReader text(input, name, language, on_notice);
  text.limit_lines_to(std::size_t{1} << 20);
  LineReader lines(text);
  DiceFile file(name, language, on_notice);
  for (std::string_view line; lines.next(line);) file.add(trimmed(line), lines.number());
  Dice dice = file.dice();
  if (dice.faces.empty()) {
    throw Error(say::no_dice(), name);
  }
  return dice;
}

}  // namespace boggle::detail
