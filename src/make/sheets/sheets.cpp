#include "boggle/sheets.hpp"

#include <algorithm>
#include <map>

#include "board/size.hpp"
#include "make/generate/words_to_plant.hpp"
#include "make/sheets/clues.hpp"
#include "make/sheets/drawing.hpp"
#include "make/sheets/phrases.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"

namespace boggle {

using namespace detail;

namespace {

// A sheet is as wide as A4 allows, and as high as Letter does.
constexpr std::string_view style = R"css(
@page { margin: 14mm }
* { box-sizing: border-box }
body { font: 11pt/1.35 system-ui, sans-serif; color: #000; background: #fff; max-width: 182mm; margin: 0 auto; overflow-wrap: anywhere }
section + section { break-before: page }
h1 { font-size: 22pt; line-height: 1.15; margin: 0 }
h1.long { font-size: 14pt }
h2 { font-size: 15pt; margin: 0 0 3mm }
h3 { font-size: 11pt; margin: 3mm 0 0; break-after: avoid }
p { margin: 2mm 0 }
svg { display: block; width: 100%; overflow: visible }
rect { stroke-width: 2.5 }
circle { stroke-width: 4 }
.off { opacity: 1 }
.off rect { stroke: #aaa; stroke-width: 1.5 }
.off text { fill: #888; font-weight: 400 }
.sheet { height: 248mm; display: flex; flex-direction: column; gap: 4mm; overflow: hidden }
.sheet.clued { height: auto; overflow: visible }
.bank { display: flex; flex-wrap: wrap; gap: 1mm 8mm; margin: 0; padding: 3mm 4mm; border: 1px solid; border-radius: 3mm; list-style: none; font-size: 13pt }
.clues { margin: 0; padding-left: 8mm }
.clues li { margin-bottom: 3mm; break-inside: avoid }
.clues i { display: inline-block; width: 45mm; height: 7mm; border-bottom: 1px solid }
.who { display: flex; gap: 2mm; white-space: nowrap; margin-top: 3mm }
.who i { flex: 1; border-bottom: 1px solid }
.who i:first-of-type { flex: 2; margin-right: 4mm }
.play { display: grid; grid-template-columns: 105mm 1fr; gap: 8mm }
.play svg { max-height: 105mm }
.play p:first-child { margin-top: 0 }
table { border-collapse: collapse; width: 100%; table-layout: auto; white-space: nowrap; font-size: 10pt }
th, td { border: 1px solid; padding: 1mm; text-align: center }
th:first-child { text-align: left; width: 22mm }
.lines { flex: 1; min-height: 0; display: flex; flex-flow: column wrap; column-gap: 6mm; overflow: hidden }
.lines i { height: 9mm; width: calc(25% - 4.5mm); border-bottom: 1px solid #777 }
.answers + .answers { break-before: auto; margin-top: 8mm; padding-top: 5mm; border-top: 1px solid }
.answers { break-inside: avoid }
.answers p { font-size: 9.5pt; margin: 0 }
.routes { display: flex; flex-wrap: wrap; gap: 3mm 5mm }
figure { margin: 0; width: var(--figure); text-align: center; font-weight: 700; break-inside: avoid }
figure svg { max-height: 180mm }
@media screen { section { margin: 12mm 0 } }
)css";

// For a word search or a cover.
constexpr std::string_view style_of_letters = R"css(
.letters svg { max-height: 150mm; margin: 0 auto }
.letters rect { stroke-width: 4 }
.letters .blanks { display: grid; grid-template-columns: repeat(3, 1fr); gap: 0 6mm }
.letters .blanks i { height: 10mm; border-bottom: 1px solid #777 }
.letters .bank { display: block; columns: 36mm; font-size: 12pt }
.answers.letters p { font-size: 11pt; margin-top: 3mm }
)css";

struct Answers {
  std::map<int, std::vector<std::string>> by_length;
  Solution solution;
};

std::string how_words_run(const Rules& rules, const Phrases& own) {
  const std::string ways(rules.diagonals ? own.lines_with_diagonals : own.lines_without_diagonals);
  return concat(own.filled(own.in_lines, {ways, concat(rules.wrap ? own.over_edges : "")}), " ",
                rules.backwards ? own.also_backwards : own.never_backwards);
}

// For straight words, only the first sentence of the usual instructions holds.
std::string for_rules(const std::string& usual, const Rules& rules, const Phrases& own) {
  return rules.straight ? usual.substr(0, usual.find(". ") + 2) + how_words_run(rules, own) : usual;
}

std::string instructions(const Puzzle& puzzle, const Rules& rules, const Phrases& own) {
  const std::string_view ways = rules.diagonals ? own.with_diagonals : own.without_diagonals;
  const std::string usual = own.filled(
      own.instructions,
      {concat(rules.min_length), concat(ways), concat(rules.wrap ? own.over_edges : "")});
  std::string html = concat("<p>", for_rules(usual, rules, own), "</p>");
  if (puzzle.planted.empty()) return html;
  std::vector<std::size_t> lengths;
  lengths.reserve(puzzle.planted.size());
  for (const PlantedWord& word : puzzle.planted)
    lengths.push_back(words_to_plant({word.text}, puzzle.board.language())[0].letters.size());
  std::sort(lengths.begin(), lengths.end());
  std::string list;
  for (std::size_t i = 0; i < lengths.size(); ++i)
    list += concat(i == 0 ? "" : i + 1 == lengths.size() ? own.last_separator : ", ", lengths[i]);
  return concat(html, "<p>",
                own.filled(own.hidden, {concat(lengths.size()), list, concat(lengths.back())}),
                "</p>");
}

std::string table_of_lengths(const Answers& answers, const Phrases& own) {
  std::string lengths = concat("<tr><th>", own.letters_row);
  std::string counts = concat("<tr><th>", own.words_row);
  std::string found = concat("<tr><th>", own.found_row);
  for (const auto& [length, words] : answers.by_length) {
    lengths += concat("<th>", length);
    counts += concat("<td>", words.size());
    found += "<td>";
  }
  return concat("<table>", lengths, "<th>", own.total_column, counts, "<td>",
                answers.solution.words.size(), found, "<td></table>");
}

std::string word_bank(const Puzzle& puzzle) {
  std::string html = R"(<ul class="bank">)";
  for (const PlantedWord& word : puzzle.planted)
    html += concat("<li dir=\"auto\">", escaped(word.text));
  return html + "</ul>";
}

// In the order of the answers' figures.
std::string clues(const Puzzle& puzzle, const Definitions& definitions,
                  const NoticeHandler& on_notice) {
  std::string html = R"(<ol class="clues">)";
  for (const PlantedWord& word : puzzle.planted) {
    const std::u32string letters = words_to_plant({word.text}, puzzle.board.language())[0].letters;
    const std::optional<std::string> clue = clue_for(word.text, definitions);
    if (!clue) notify(on_notice, say::undefined_words(say::quoted(word.text)));
    html += concat("<li>", escaped(clue.value_or(to_utf8(letters.substr(0, 1)) + "…")), " (",
                   letters.size(), ") <i></i>");
  }
  return html + "</ol>";
}

std::string header(const SheetOptions& options, std::string_view title, const Phrases& own) {
  return concat(R"(<header><h1 dir="auto")", options.title.size() > 60 ? R"( class="long">)" : ">",
                title, R"(</h1><div class="who">)", own.name, "<i></i>", own.date,
                "<i></i></div></header>");
}

std::string heading_of_answers(std::string_view title, std::string_view number,
                               const Phrases& own) {
  return concat("<h2>", own.answers, " <bdi>", title, "</bdi>", number.empty() ? "" : " &middot; ",
                number, "</h2>");
}

// A word search or a cover asks for its planted words, and no others.
bool is_of_planted_words(const Puzzle& puzzle, const Rules& rules) {
  return !puzzle.planted.empty() && (puzzle.is_cover || rules.straight);
}

std::string instructions_for_planted(const Puzzle& puzzle, const Rules& rules, const Phrases& own) {
  const std::string count = concat(puzzle.planted.size());
  if (!puzzle.is_cover)
    return concat(own.filled(own.word_search, {count}), " ", how_words_run(rules, own));
  const std::string edges(rules.wrap ? own.over_edges : "");
  const std::string ways(rules.diagonals ? own.with_diagonals : own.without_diagonals);
  const bool has_spangram = std::any_of(puzzle.planted.begin(), puzzle.planted.end(),
                                        [](const PlantedWord& word) { return word.spangram; });
  return concat(for_rules(own.filled(own.cover, {count, ways, edges}), rules, own), " ",
                has_spangram ? own.spangram : "");
}

std::string sheet_of_planted(const Puzzle& puzzle, const Rules& rules, const SheetOptions& options,
                             std::string_view title, std::string_view number, const Phrases& own) {
  std::string below = options.clues ? clues(puzzle, *options.clues, options.on_notice) : "";
  if (below.empty() && (options.word_bank || !puzzle.is_cover)) below = word_bank(puzzle);
  if (below.empty()) {
    below = R"(<div class="blanks">)";
    for (std::size_t i = 0; i < puzzle.planted.size(); ++i) below += "<i></i>";
    below += "</div>";
  }
  return concat(R"(<section class="sheet clued letters">)", header(options, title, own), "\n<p>",
                number.empty() ? "" : concat("<b>", number, ".</b> "),
                instructions_for_planted(puzzle, rules, own), "</p>\n",
                svg_of_letters(puzzle.board), "\n", below, "</section>\n");
}

std::string key_to_planted(const Puzzle& puzzle, std::string_view title, std::string_view number,
                           const Phrases& own) {
  std::vector<std::string> words;
  words.reserve(puzzle.planted.size());
  for (const PlantedWord& word : puzzle.planted)
    words.push_back(word.spangram ? concat("<b>", escaped(word.text), "</b>") : escaped(word.text));
  return concat(R"(<section class="answers letters">)", heading_of_answers(title, number, own),
                "\n", svg_of_letters(puzzle.board, puzzle.planted, !puzzle.is_cover),
                "\n<p dir=\"auto\">", joined(words, ", "), "</p></section>\n");
}

std::string sheet(const Puzzle& puzzle, const Answers& answers, const Rules& rules,
                  const SheetOptions& options, std::string_view title, std::string_view number,
                  const Phrases& own) {
  std::string below = options.word_bank && !puzzle.planted.empty() ? word_bank(puzzle) : "";
  const bool has_clues = options.clues && !puzzle.planted.empty();
  if (has_clues) {
    below += clues(puzzle, *options.clues, options.on_notice);
  } else {
    below += R"(<div class="lines">)";
    for (int line = 0; line < 90; ++line) below += "<i></i>";
    below += "</div>";
  }
  return concat(R"(<section class="sheet)", has_clues ? " clued" : "", "\">",
                header(options, title, own), "\n<div class=\"play\">", svg_of(puzzle.board),
                "\n<div>", number.empty() ? "" : concat("<h2>", number, "</h2>"),
                instructions(puzzle, rules, own), "</div></div>\n", table_of_lengths(answers, own),
                "\n", below, "</section>\n");
}

std::string answer_key(const Puzzle& puzzle, const Answers& answers, std::string_view title,
                       std::string_view number, const Phrases& own) {
  const int figure_width = std::clamp(8 * puzzle.board.size().columns, 41, 180);
  std::string html = concat(R"(<section class="answers">)", heading_of_answers(title, number, own),
                            R"(<div class="routes" style="--figure: )", figure_width, "mm\">\n");
  if (puzzle.planted.empty()) html += concat("<figure>", svg_of(puzzle.board), "</figure>\n");
  for (const PlantedWord& word : puzzle.planted)
    html += concat("<figure>", svg_of(puzzle.board, word.path), "<figcaption dir=\"auto\">",
                   escaped(word.text), "</figcaption></figure>\n");
  html += concat("</div><h3>",
                 own.filled(own.totals, {concat(answers.solution.words.size()),
                                         concat(answers.solution.points)}),
                 "</h3>\n");
  std::string longest_first;
  for (const auto& [length, words] : answers.by_length) {
    std::string list;
    for (const std::string& word : words) list += concat(list.empty() ? "" : ", ", escaped(word));
    longest_first.insert(0, concat("<p><b>", own.filled(own.length, {concat(length)}), "</b> <bdi>",
                                   list, "</bdi></p>\n"));
  }
  return html + longest_first + "</section>\n";
}

}  // namespace

void check_sheet_limits(Size size, std::uint64_t puzzles) {
  constexpr int most = SheetOptions::max_side;
  if (size.rows > most || size.columns > most)
    throw Error(say::sheet_too_large(to_string(size), to_string(Size{most, most})));
  if (puzzles > SheetOptions::max_puzzles)
    throw Error(say::too_many_sheets(puzzles, SheetOptions::max_puzzles));
}

Sheets make_sheets(Solver& solver, std::span<const Puzzle> puzzles, const SheetOptions& options,
                   const Control& control) {
  const Phrases& own = Phrases::of(solver.dictionary().language());
  const std::string title =
      escaped(options.title == SheetOptions().title ? own.title : options.title);
  const Rules& rules = solver.rules();
  const auto is_of_planted = [&](const Puzzle& puzzle) {
    return is_of_planted_words(puzzle, rules);
  };
  Sheets sheets{
      concat("<!DOCTYPE html>\n<html lang=\"", own.language,
             "\"><meta charset=\"utf-8\"><meta name=\"viewport\" "
             "content=\"width=760\"><title>",
             title, "</title>\n<style>", style,
             std::any_of(puzzles.begin(), puzzles.end(), is_of_planted) ? style_of_letters : "",
             "</style>\n")};
  std::string keys;
  for (const Puzzle& puzzle : puzzles) {
    check_sheet_limits(puzzle.board.size(), puzzles.size());
    const std::string number =
        puzzles.size() == 1
            ? ""
            : own.filled(own.number, {concat(sheets.puzzles + 1), concat(puzzles.size())});
    if (is_of_planted(puzzle)) {
      sheets.html += sheet_of_planted(puzzle, rules, options, title, number, own);
      keys += key_to_planted(puzzle, title, number, own);
    } else {
      Answers answers{{}, solver.solve(puzzle.board, {.paths = false}, control)};
      if (!answers.solution.undecided.empty()) break;
      for (const Word& word : answers.solution.words)
        answers.by_length[word.length].push_back(word.text);
      sheets.html += sheet(puzzle, answers, rules, options, title, number, own);
      keys += answer_key(puzzle, answers, title, number, own);
    }
    ++sheets.puzzles;
  }
  sheets.html += keys + "</html>\n";
  return sheets;
}

}  // namespace boggle
