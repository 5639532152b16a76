// A program written against release 29874e9. It uses every public name that 3efca51 lacked, builds
// with nothing but the public headers, and prints api.out. Its argument is 3efca51's words.txt.

#include <algorithm>
#include <boggle/boggle.hpp>
#include <boggle/prove.hpp>
#include <boggle/sheets.hpp>
#include <boggle/stats.hpp>
#include <filesystem>
#include <iostream>
#include <random>
#include <sstream>
#include <type_traits>
#include <utility>

// Users initialise structs by position and by name, and leave out the fields of later releases.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

using namespace boggle;

namespace {

using Path = std::vector<Cell>;

static_assert(std::is_same_v<LetterValues, std::map<std::string, Points>>);
static_assert(std::is_same_v<HintHandler, std::function<void(Problem, const std::string&)>>);
static_assert(Dictionary::newest_edition >= 2 && Question::max_boards >= 1'000'000);
static_assert(SheetOptions::max_side >= 30 && SheetOptions::max_puzzles >= 1000);
static_assert(std::is_nothrow_move_constructible_v<ProofState> &&
              std::is_nothrow_move_assignable_v<ProofState>);
static_assert(std::is_copy_constructible_v<Prover> && std::is_copy_assignable_v<Prover>);

template <class... Values>
void show(std::string_view label, const Values&... values) {
  std::cout << label << ':';
  ((std::cout << ' ' << values), ...);
  std::cout << '\n';
}

template <class Items, class Text>
std::string joined(const Items& items, Text text_of) {
  std::ostringstream all;
  for (const auto& item : items) all << text_of(item) << ',';
  return all.str();
}

template <class Items>
std::string joined(const Items& items) {
  return joined(items, [](const auto& item) { return item; });
}

// Only for words with one path, or one best path, since any other may be given.
std::string route(const Path& path) {
  return joined(path,
                [](Cell cell) { return std::to_string(cell.row) + std::to_string(cell.column); });
}

std::string scored(const ScoredBoard& best) {
  return best.board.to_string() + "=" + std::to_string(best.score.points) + "/" +
         std::to_string(best.score.words);
}

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

template <class Action>
void show_refusal(std::string_view label, Action action) {
  try {
    action();
    show(label, "accepted");
  } catch (const Error& error) {
    // Later releases may have a kind for what was `other`.
    const bool is_known = error.kind() != Problem::other && error.kind() <= Problem::q_may_be_plain;
    show(label, "refused", is_known ? name_of(error.kind()) : "-", error.source(), error.line());
  }
}

template <class Enum>
void show_names(std::string_view label, std::initializer_list<Enum> values) {
  show(label, joined(values, [](Enum value) {
         return std::to_string(static_cast<int>(value)) + "=" + std::string(name_of(value));
       }));
}

Control too_late() { return {.deadline = std::chrono::steady_clock::now()}; }

// FNV-1a of the words, in their order, each with a line end.
void show_checksum(const std::string& label, const Dictionary& dictionary) {
  std::uint64_t hash = 0xCBF2'9CE4'8422'2325;
  for (const std::string& word : dictionary.words()) {
    for (const char* byte = word.c_str(); *byte != 0; ++byte)
      hash = (hash ^ static_cast<unsigned char>(*byte)) * 0x100'0000'01B3;
    hash = (hash ^ '\n') * 0x100'0000'01B3;
  }
  show(label, dictionary.size(), hash, dictionary.marks_common(), dictionary.is_clean());
}

void editions() {
  for (const auto& [name, vocabulary] :
       {std::pair("common", Vocabulary::common), std::pair("standard", Vocabulary::standard),
        std::pair("all", Vocabulary::all)}) {
    show_checksum(std::string("edition 2, ") + name, Dictionary::builtin(vocabulary, 2));
    show_checksum(std::string("edition 2, clean, ") + name,
                  DictionaryBuilder().add_builtin(vocabulary, 2).clean().build());
  }
  show_checksum("edition 2, marked common",
                DictionaryBuilder().add_builtin(Vocabulary::all, 2).keep_only_common().build());
  show_checksum("edition 1, all", Dictionary::builtin(Vocabulary::all, 1));
  show_refusal("no such edition", [] { Dictionary::builtin(Vocabulary::all, 99); });
}

void errors(const Dictionary& list) {
  show_names("problems", {Problem::other, Problem::tiles_make_no_square,
                          Problem::dice_make_no_square, Problem::several_boards, Problem::one_board,
                          Problem::needs_values, Problem::q_may_be_plain});
  const Error error(Problem::one_board, "cause", "file", 3);
  const Error moved = error.at("other", 4);
  show("error", error.what(), name_of(error.kind()), name_of(Error("cause").kind()),
       Error(Problem::other, "cause").what());
  show("moved", moved.what(), name_of(moved.kind()), moved.cause(), moved.source(), moved.line(),
       error.at("other").what());
  show_refusal("no square", [] { Board::parse("abcde"); });
  show_refusal("no square of dice", [&] {
    generate(list, {}, {.dice = Dice{{{"a"}, {"b"}}}}, [](const Board&) {});
  });
  show_refusal("no values", [&] { Solver(list).score(Board::parse("c[a:dl]/ts")); });
  show_refusal("in a stream", [&] {
    std::istringstream boards("cats\n\nabcde\n");
    std::ostringstream scores;
    score_stream(boards, scores, list, {}, {}, {.name = "boards"});
  });
}

void boards() {
  show_names("bonuses", {Bonus::none, Bonus::double_letter, Bonus::triple_letter,
                         Bonus::double_word, Bonus::triple_word});
  const Board board = Board::parse("[qu:10:dw][t:tl][re-]/[-ing][a:5]q",
                                   {.q = QTile::plain, .expects_bonuses = true});
  show("board", board.to_string());
  for (int index = 0; index < 6; ++index) {
    const Cell cell{index / 3, index % 3};
    show("tile", board.tile(cell), name_of(board.bonus(cell)), board.value(cell).value_or(-1),
         board.marked_tile(cell), board.label(cell));
  }

  std::vector<std::string_view> hints;
  const HintHandler keep = [&](Problem kind, const std::string&) {
    hints.push_back(name_of(kind));
  };
  const BoardOptions by_position{Language(), std::nullopt, {}, keep, QTile::qu_with_hint, true};
  show("by position", Board::parse("Q Ttl / I E", by_position).to_string());
  Board::parse("ca/ts\ndo/gs\n", {.on_hint = keep, .q = QTile::qu});
  show("hints", joined(hints));
  int notices = 0;
  Board::parse("qi/te", {.on_notice = [&](const auto&) { ++notices; }, .q = QTile::qu_with_hint});
  show("a hint as a notice", notices > 0);
}

void dictionaries() {
  show_names("left out", {LeftOut::no, LeftOut::vocabulary, LeftOut::clean, LeftOut::exclude});
  std::istringstream common("cat\ndamn\ndog\n");
  std::istringstream excluded("dog\n");
  const Dictionary own = DictionaryBuilder()
                             .add_words({"cat", "damn", "dog", "Tain"})
                             .mark_common(common, "common")
                             .keep_only_common()
                             .exclude(excluded, "excluded")
                             .clean()
                             .build();
  show("own", joined(own.words()), own.marks_common(), own.is_clean(), own.has_prefix("CA"),
       own.has_prefix("cat"), own.has_prefix("do"));
  for (const char* word : {"cat", "tain", "damn", "dog", "zzz"})
    show(word, name_of(own.left_out_by(word)));
  const Dictionary plain = Dictionary::from_words({"été", "côte"}, Language::named("fr"));
  show("plain", joined(plain.words()), plain.marks_common(), plain.is_clean());
  show("languages", joined(std::vector{"ca", "da", "el", "fa", "fi", "he", "hr", "no", "sv", "uk"},
                           [](const char* code) { return Language::named(code).code(); }));
}

void rules(const Dictionary& list) {
  const auto pair = [](const auto& value) { return value.first + std::to_string(value.second); };
  const std::vector<std::string_view> names = Rules::names();
  for (const char* name : {"ruzzle", "wordament", "squaredle", "word-hunt"}) {
    const Rules preset = Rules::named(name);
    const BoardOptions reading = preset.board_options();
    show(name, std::count(names.begin(), names.end(), name), preset.min_length,
         preset.points_for(6), preset.points_for(20), joined(preset.values, pair),
         joined(preset.percent_by_length), preset.extra_for_several_letters,
         preset.either_or_value.value_or(-1), static_cast<int>(preset.q),
         static_cast<int>(reading.q), reading.expects_bonuses);
  }
  show("reading", Rules().board_options(Language::named("de")).language.code());

  std::istringstream text("a=1,C=3");
  std::istringstream lines("é 2\nt 4\n");
  std::istringstream bad("a 1\nb x\n");
  Rules added;
  added.add_values(read_letter_values(text, "text"));
  added.add_values(read_letter_values(lines, "lines", Language::named("fr")));
  show("values", joined(added.values, pair), added.points_for(5));
  show_refusal("bad values", [&] { read_letter_values(bad, "bad"); });

  const LetterValues values = {{"a", 1}, {"c", 3}, {"h", 2}, {"t", 4}};
  const Rules named{.min_length = 3,
                    .points = {7},
                    .values = values,
                    .percent_by_length = {0, 0, 0, 100, 250},
                    .extra_for_several_letters = 5,
                    .either_or_value = 20,
                    .q = QTile::plain};
  const Rules by_position{
      3, {7}, 3, 0, Sharing::struck, false, true, values, {0, 0, 0, 100, 250}, 5, 20, QTile::plain};
  for (const Rules& own : {named, by_position, added}) {
    const Board board = Board::parse("[c:dl][a|e]/[th][t:dw]", own.board_options());
    show("own rules", Solver(list, own).score(board).points);
  }
}

void solving(const Dictionary& list) {
  Solver solver(list);
  const Board board = Board::parse("tet/sxa");
  const SolveOptions named{.all_paths = true, .max_paths = 5, .tiles = true};
  const SolveOptions by_position{true, std::nullopt, {}, true, 1, false};
  for (const SolveOptions& options : {named, by_position}) {
    const Solution solution = solver.solve_words(board, {"set", "Tea", "zzz"}, options, Control());
    for (const Word& word : solution.words)
      show("word", word.text, word.paths.size(), word.more_paths, word.paths.at(0) == word.path);
    for (const auto& row : solution.starts) show("starts", joined(row));
    for (const auto& row : solution.uses) show("uses", joined(row));
  }
  show("some words", solver.solve_words(board, {"test"}).points, SolveOptions().max_paths);

  const Word word{"a", {}, 1, 2, true, {{0, 0}}, {{{0, 0}}, {{0, 1}}}, true};
  const Solution solution{{word}, 2, {}, {{1, 1}}, {{1}, {1}}};
  show("results by position", word.paths.size(), word.more_paths, solution.starts.size(),
       solution.uses.size());
}

void judging(const Dictionary& list) {
  show_names("verdicts", {Verdict::ok, Verdict::not_a_path});
  Solver solver(list, Rules::named("ruzzle"));
  const Board board = Board::parse("[t:tl]ex/tsx");
  const std::vector<Path> paths = {{{0, 0}, {0, 1}, {1, 1}, {1, 0}},
                                   {{1, 1}, {0, 1}, {1, 0}},
                                   {{0, 0}, {0, 2}},
                                   {{0, 2}, {1, 2}}};
  for (const Ruling& ruling : check_paths(solver, board, paths)) {
    show("traced", ruling.entry, name_of(ruling.verdict), ruling.points, route(ruling.path),
         !reason_for(ruling, solver.rules()).empty());
  }
  Solver common(Dictionary::builtin(Vocabulary::common, 2));
  show("left out by",
       name_of(check_words(common, Board::parse("ta/in"), {"tain"}).at(0).left_out_by),
       name_of(Ruling{"a", Verdict::not_in_dictionary, 0, {}, LeftOut::clean}.left_out_by));

  std::istringstream code_page("\xBF\xF3\xB3w\n");
  int notices = 0;
  const Player player = Player::read(
      "North", code_page, "file", [&](const std::string&) { ++notices; }, Language::named("pl"));
  show("player", joined(player.entries), notices > 0);
  const Board huge = Board::parse(std::string(std::size_t{200} * 200, '?'));
  Solver classic(list);
  show("undecided", judge_game(solver, board, {player}).undecided.size(),
       !judge_game(classic, huge, {player}, too_late()).undecided.empty(),
       joined(GameResult{{}, {}, {}, {"open"}}.undecided));
}

void making(const Dictionary& list) {
  int notices = 0;
  const NoticeHandler count = [&](const std::string&) { ++notices; };
  const auto took_notice = [&] { return std::exchange(notices, 0) > 0; };
  std::istringstream dice("AB\xC9\nCDE\n");
  show("dice", joined(Dice::read(dice, "dice", Language(), count).faces.at(0)));
  show("notice of dice", took_notice());
  std::istringstream week("Week 12\nParis\ndon't\nzebra\n");
  std::istringstream french("\xE9t\xE9\n");
  const std::vector<std::string> words = read_words_to_plant(week, "week");
  show("to plant", joined(words),
       joined(read_words_to_plant(french, "french", Language::named("fr"), count)));
  show("notice of words", took_notice());
  show("seeds", seed_from_text(""), seed_from_text("2027-01-01"), seed_from_text("été"));

  std::vector<Puzzle> puzzles;
  const auto keep = [&](const Puzzle& puzzle) {
    show("puzzle", puzzle.board.to_string(), joined(puzzle.planted, [&](const PlantedWord& word) {
           return word.text + "=" +
                  joined(word.path, [&](Cell at) { return puzzle.board.tile(at); });
         }));
    puzzles.push_back(puzzle);
  };
  const Board shape = Board::parse(".??/???/??s");
  const Order named{.seed = 1,
                    .count = 9,
                    .board_template = shape,
                    .by_frequency = true,
                    .spread = words,
                    .few_boards = true,
                    .repeats = true,
                    .on_notice = count};
  const Order by_position{1,  9,     {},    {},   {},    {},   0,    {},
                          {}, false, shape, true, words, true, true, count};
  for (const Order& order : {named, by_position}) {
    const Delivery delivery = generate_puzzles(list, {}, order, keep, {.threads = 2});
    show("delivery", delivery.count, delivery.complete, order.depends_on(list));
  }
  generate_puzzles(list, {}, {.seed = 2, .include = {"baby"}, .on_notice = count}, keep);
  show("left the dice", took_notice(), Order().depends_on(list),
       generate_puzzles(list, {}, {.words = {5, 4}}, keep).complete,
       Delivery{1, "", true}.complete);

  Solver solver(list);
  const std::vector<Puzzle> own = {
      Puzzle{Board::parse("ca/ts"), {PlantedWord{"Cat", {{0, 0}, {0, 1}, {1, 0}}}}},
      Puzzle{.board = Board::parse("do/gs"),
             .planted = {{.text = "do", .path = {{0, 0}, {0, 1}}}}}};
  const Sheets sheets = make_sheets(solver, own, {.title = "Our <Week>"}, Control());
  show("sheets", sheets.puzzles, sheets.html.starts_with("<!DOCTYPE html>"),
       has(sheets.html, "Our "), has(sheets.html, "<Week>"), has(sheets.html, "ca/ts"),
       has(sheets.html, "Cat"), has(sheets.html, "dogs"));
  show("usual sheets", make_sheets(solver, puzzles).puzzles,
       has(make_sheets(solver, own, SheetOptions{"Pets"}).html, "Pets"), Sheets{"", 2}.puzzles);
  show_refusal("within limits", [] { check_sheet_limits({30, 30}, 1000); });
  show_refusal("past limits", [] { check_sheet_limits({SheetOptions::max_side + 1, 1}, 1); });
  const std::string svg = svg_of(own[0].board);
  show("svg", svg.starts_with("<svg"), has(svg, ">C<"),
       svg_of(own[0].board, own[0].planted[0].path) != svg);
}

void streams(const Dictionary& list) {
  std::string hint;
  const StreamOptions options{
      "rows", {}, {}, [&](Problem kind, const auto&) { hint = name_of(kind); }};
  std::istringstream rows("cats\ndogs\nhens\npigs\n");
  const ScoreWriter write_score = [](std::string& out, std::string_view given, const Board& board,
                                     const Score& score) {
    out.append(given) += " " + board.to_string() + " " + std::to_string(score.points) + "\n";
  };
  show("scored", score_stream(rows, std::cout, list, {}, {}, options, write_score).has_value());
  show("hint", hint);
  std::istringstream usual("cats\n");
  score_stream(usual, std::cout, list, {}, {}, {.on_hint = HintHandler()}, ScoreWriter());

  std::istringstream runs("catsxx\nxxxxxx\n");
  const SolutionWriter write_solution = [](std::string& out, const Board& board, Solution& found) {
    out +=
        board.to_string() + " " + joined(found.words, [](const Word& word) { return word.text; });
    out += " " + joined(found.uses.at(0)) + "\n";
  };
  show("solved",
       solve_stream(runs, std::cout, list, {}, Size{2, 3}, {}, {.tiles = true}, write_solution)
           .has_value());

  const Board board = Board::parse("qi/te");
  const std::vector<GivenBoard> given = {std::string_view("cats"), &board};
  const auto points = [](const Score& score) { return score.points; };
  show("many", joined(score_many(given, list), points),
       joined(score_many(std::span(given).first(1), list, Rules::named("word-hunt"), Size{1, 4},
                         {.control = {.threads = 2}}),
              points));
  const std::vector<GivenBoard> bad = {&board, std::string_view("abcde")};
  show_refusal("one of many", [&] { score_many(bad, list); });
}

void show_distribution(std::string_view label, const Distribution& values) {
  const auto bin = [](const Distribution::Bin& one) {
    return std::to_string(one.from) + "-" + std::to_string(one.to) + "=" +
           std::to_string(one.boards);
  };
  show(label, values.min, values.max, values.mean, values.median(), values.percentile(90),
       values.standard_deviation(), values.values.size(), values.histogram().size(),
       joined(values.histogram(3), bin));
}

void show_statistics(const Statistics& figures) {
  show("statistics", figures.boards, figures.complete, figures.best ? scored(*figures.best) : "",
       figures.likeliest.size(), figures.likeliest.at(0).word, figures.likeliest.at(0).boards);
  show_distribution("points", figures.points);
  show_distribution("words", figures.words);
}

void statistics(const Dictionary& list) {
  std::uint64_t most_told = 0;
  const StatisticsProgress on_progress = [&](std::uint64_t boards, std::uint64_t /*bytes*/) {
    most_told = std::max(most_told, boards);
  };
  std::istringstream boards("cats\nqi/te\nseat\nxxxx\n");
  show_statistics(describe_boards(boards, list));
  std::istringstream runs("catsxx\nseatxx\n");
  show_statistics(describe_boards(runs, list, Rules::named("big"), Size{2, 3}, {}, on_progress));
  show("told of boards", std::exchange(most_told, 0) > 0);
  const Rolls named{.seed = 1,
                    .count = 50,
                    .size = Size{5, 5},
                    .dice = Dice::named("big"),
                    .by_frequency = false};
  show_statistics(describe_rolls(list, {}, named, {.threads = 2}, on_progress));
  show("told of rolls", most_told > 0);
  show_statistics(describe_rolls(list, {}, Rolls{2, 50, Size{4, 4}, std::nullopt, true}));
  show("stopped rolls", describe_rolls(list, {}, {.count = 1'000'000}, too_late()).complete);

  const Distribution by_position{1, 3, 2, {{1, 1, 1}, {3, 3, 1}}};
  const Distribution by_name{
      .min = 1, .max = 3, .mean = 2, .values = {{.from = 1, .to = 1, .boards = 1}, {3, 3, 1}}};
  const Statistics own{
      2, by_position, by_name, {{"cat", 2}}, ScoredBoard{Board::parse("a/"), {3, 1}}, false};
  show_statistics(own);
  show("equal", by_position == by_name, by_name == Distribution(),
       by_name.values[0] == Distribution::Bin{1, 1, 1},
       own.likeliest[0] == WordFrequency{.word = "cat", .boards = 2});
}

void show_proof(std::string_view label, const Proof& proof) {
  show(label, joined(proof.boards, scored), proof.complete, proof.share_done,
       proof.core_seconds >= 0);
}

void proofs(const Dictionary& list) {
  const Question named{.goal = Goal::words,
                       .size = Size{2, 2},
                       .board_template = Board::parse("??/?[a|e]"),
                       .at_least = 12,
                       .megabytes = 50};
  const Question by_position{Goal::points, Size{2, 2}, std::nullopt, 12, 50};
  show_proof("proof", prove(list, {}, named));
  show_proof("best", prove(list, {}, {.size = Size{2, 2}}, {.threads = 2}));
  show_refusal("no bound", [&] { prove(list, Rules::named("ruzzle"), {.size = Size{2, 2}}); });

  const Prover prover(list, {}, by_position);
  const ProofEstimate estimate = prover.estimate(Control());
  show("estimate", estimate.sampled > 0, estimate.low <= estimate.high, estimate.core_seconds >= 0);

  ProofState shared_out(prover);
  show_proof("not begun", shared_out.result());
  for (std::vector<std::uint64_t> parts; !(parts = shared_out.take_parts(3)).empty();)
    shared_out.add(prover.prove_parts(parts, Control()));
  show_proof("shared out", shared_out.result());
  show_refusal("damaged record", [&] { shared_out.add("0 0 0\n"); });

  const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                       ("boggle-proof-" + std::to_string(std::random_device()()));
  bool was_told = false;
  const ProofState::Progress on_progress = [&](double share, std::optional<double> /*left*/) {
    was_told = was_told || (share > 0 && share <= 1);
  };
  for (const Shard shard : {Shard{1, 2}, Shard{.number = 2, .count = 2}}) {
    ProofState state(prover, folder.string(), shard, NoticeHandler());
    show("shard", state.run(Control(), on_progress));
  }
  ProofState resumed(prover, folder.string());
  show("resumed", was_told, resumed.share_done());
  show("nothing left", resumed.run());
  show_proof("stored", resumed.result());
  std::filesystem::remove_all(folder);

  show_proof("by position", Proof{{}, true, 0.5, 2});
  show("estimate by position", ProofEstimate{2, 1, 3, 4}.low, ProofEstimate{2, 1, 3, 4}.sampled);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    const Dictionary list = Dictionary::from_file(argv[1]);
    editions();
    errors(list);
    boards();
    dictionaries();
    rules(list);
    solving(list);
    judging(list);
    making(list);
    streams(list);
    statistics(list);
    proofs(list);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
