#include "json/settings.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace bindings {
namespace {

// In the order of boggle::Vocabulary.
const std::vector<std::string_view> vocabularies = {"common", "standard", "all"};

// The edition that "builtin" or "builtin:1" names, or nothing for a file.
std::optional<int> edition_in(std::string_view list) {
  if (list == "builtin") return boggle::Dictionary::newest_edition;
  if (!list.starts_with("builtin:")) return std::nullopt;
  try {
    return static_cast<int>(parse_whole(list.substr(8), 1, boggle::Dictionary::newest_edition));
  } catch (const boggle::Error& error) {
    throw boggle::Error("no such edition of the built-in list: " + error.cause(), list);
  }
}

}  // namespace

void WordSettings::declare(Options& options) {
  options.heading("Words");
  options.repeated("dict", "FILE", lists,
                   "Use this word list; repeat to merge; builtin[:EDITION] is the built-in one");
  options.repeated("exclude", "FILE", exclusions, "Leave these words out");
  options.choice("vocabulary", vocabularies, vocabulary,
                 "How much of the built-in list counts (default all)");
  options.repeated("common", "FILE", common,
                   "These are the common words, in place of the built-in marks");
  options.flag("clean", clean, "Rude words do not count, and generate keeps them off the board");
  const auto codes = boggle::Language::codes();
  const auto set_language = [this](const std::string& code) {
    language = boggle::Language::named(code);
  };
  options.value("language", "CODE", "How letters are folded: " + joined(codes, ", "), set_language)
      .choices = codes;
  options.flag("keep-names", keep_names, "Keep a list's capitalised entries");
}

bool WordSettings::follows_newest_edition() const {
  return (lists.empty() && given == nullptr) ||
         std::find(lists.begin(), lists.end(), "builtin") != lists.end();
}

boggle::Dictionary WordSettings::load(Host& host) const {
  boggle::DictionaryBuilder builder({language, keep_names, host.notice_handler()});
  const auto limit = static_cast<boggle::Vocabulary>(
      parse_choice(vocabulary.empty() ? "all" : vocabulary, vocabularies));
  const bool by_default = lists.empty() && given == nullptr;
  bool has_builtin = false;
  if (given != nullptr) builder.add_words(*given);
  for (const std::string& file : by_default ? std::vector<std::string>{"builtin"} : lists) {
    if (const auto edition = edition_in(file)) {
      builder.add_builtin(limit, *edition);
      has_builtin = true;
    } else {
      host.open(file, [&](std::istream& list, std::string_view name) { builder.add(list, name); });
    }
  }
  for (const std::string& file : common) {
    host.open(file,
              [&](std::istream& list, std::string_view name) { builder.mark_common(list, name); });
  }
  if (!common.empty() && limit == boggle::Vocabulary::common) {
    builder.keep_only_common();
  } else if (!has_builtin && !vocabulary.empty()) {
    host.notify(host.spell("vocabulary", "") + " has no effect without the built-in list; add " +
                host.spell("dict", "builtin") + " to use it, or give your own common words with " +
                host.spell("common", ""));
  }
  if (clean) builder.clean();
  if (clean && language != boggle::Language()) {
    host.notify(host.spell("clean", "") +
                " knows only the rude words of English; give others with " +
                host.spell("exclude", ""));
  }
  if (by_default && language != boggle::Language()) {
    host.notify("the built-in list is English; give one in your language with " +
                host.spell("dict", ""));
  }
  for (const std::string& file : exclusions) {
    host.open(file,
              [&](std::istream& list, std::string_view name) { builder.exclude(list, name); });
  }
  return builder.build();
}

void RuleSettings::declare(Options& options) {
  options.heading("Rules");
  options.choice("rules", boggle::Rules::names(), preset, "A preset (default classic)");
  options.number("min-length", min_length, "The fewest letters in a word", 0,
                 boggle::Dictionary::max_word_length);
  options.value("points", "1,1,2,...", "Points from the minimum length up; the last repeats",
                [this](const std::string& text) { points = parse_points(text); });
  options.repeated("values", "a=1,b=4,...|FILE", values, "Letter values, over the preset's");
  options.flag("plain-q", plain_q, "q is just q, and Qu is [qu]");
  options.flag("wrap", wrap, "Opposite edges touch");
  options.flag("no-diagonals", no_diagonals, "A tile has only four neighbours");
}

boggle::Rules RuleSettings::load(Host& host, boggle::Language language,
                                 const boggle::Rules* own) const {
  boggle::Rules rules = own != nullptr ? *own : boggle::Rules::named(preset);
  rules.min_length = std::max(1, min_length.value_or(rules.min_length));
  if (own == nullptr && !rules.values.empty() && values.empty() && language != boggle::Language() &&
      language.code() != "none") {
    throw boggle::Error("the letter values of " + preset +
                        " are those of English; give your language's with " +
                        host.spell("values", ""));
  }
  for (const std::string& given : values) {
    const auto add = [&](std::istream& input, std::string_view name) {
      rules.add_values(boggle::read_letter_values(input, name, language));
    };
    std::istringstream text(given);
    given.find_first_of("=:") == std::string::npos || host.exists(given)
        ? host.open(given, add)
        : add(text, host.spell("values", ""));
  }
  if (plain_q) rules.q = boggle::QTile::plain;
  if (!points.empty() && !rules.values.empty()) {
    throw boggle::Error(
        host.spell("points", "") +
        " goes by length, but these rules have letter values; leave it out, or change them with " +
        host.spell("values", ""));
  }
  if (!points.empty()) {
    rules.points = points;
    rules.points_from = rules.min_length;
    rules.points_per_extra_letter = 0;
  }
  if (wrap) rules.wrap = true;
  if (no_diagonals) rules.diagonals = false;
  return rules;
}

void SolveSettings::declare(Options& options) {
  options.choice("sort", {"alpha", "points", "length"}, sort,
                 "Default: the best first in text, otherwise alpha");
  options.number("top", top, "Show only the N best words");
  options.value("through", "ROW,COL", "Only words that can use this tile, counted from 1",
                [this](const std::string& text) { wanted.through = parse_cell(text); });
  options.flag("all-paths", wanted.all_paths, "List each word's paths");
  options.number("max-paths", wanted.max_paths, "At most this many a word (default 100)", 0,
                 1'000'000);
  options.flag("tiles", wanted.tiles, "Count the words that start on each tile, and that use it");
}

// `words` come in alphabetical order, which breaks all ties.
void SolveSettings::arrange(std::vector<boggle::Word>& words, const std::string& usual) const {
  using boggle::Word;
  const std::string& by = sort.empty() ? usual : sort;
  if (by == "alpha" && !top) return;
  std::vector<std::pair<boggle::Points, Word*>> order;
  order.reserve(words.size());
  const bool by_length = by == "length";
  for (Word& word : words) order.emplace_back(by_length ? word.length : word.points, &word);
  std::stable_sort(order.begin(), order.end(), [](auto a, auto b) { return a.first > b.first; });
  order.resize(std::min(order.size(), top.value_or(order.size())));
  if (by == "alpha")
    std::sort(order.begin(), order.end(), [](auto a, auto b) { return a.second < b.second; });
  std::vector<Word> chosen;
  chosen.reserve(order.size());
  for (const auto& [rank, word] : order) chosen.push_back(std::move(*word));
  words = std::move(chosen);
}

void Effort::declare(Options& options) {
  options.heading("Effort");
  options.number("threads", control.threads, "Default: one for each core that it may use", 1, 4096);
  options.value("timeout", "SECONDS", "Give up then, with exit status 3",
                [this](const std::string& text) {
                  control.deadline = std::chrono::steady_clock::now() + parse_seconds(text);
                  if (on_deadline) on_deadline(*control.deadline);
                });
}

void tell_of_worthless_letters(const boggle::Board& board, const boggle::Rules& rules, Host& host) {
  if (rules.values.empty()) return;
  std::set<std::string> letters;
  for (int row = 0; row < std::min(board.size().rows, 100); ++row) {
    for (int column = 0; column < std::min(board.size().columns, 100); ++column) {
      const std::string tile = board.tile({row, column});
      const bool is_letter = boggle::display_width(tile) == 1 && tile != "?" && tile != ".";
      if (is_letter && !board.value({row, column}) && !rules.values.contains(tile))
        letters.insert(tile);
    }
  }
  if (letters.empty()) return;
  host.notify("these letters have no value, so they count 0: " +
              joined({letters.begin(), letters.end()}, " ") + "; give them one with " +
              host.spell("values", ""));
}

}  // namespace bindings
