// A program written against release 3efca51. It uses every public name of that release, builds
// with nothing but the public headers, and prints api.out. Its argument is words.txt.

#include <algorithm>
#include <atomic>
#include <boggle/board.hpp>
#include <boggle/boggle.hpp>
#include <boggle/control.hpp>
#include <boggle/dictionary.hpp>
#include <boggle/error.hpp>
#include <boggle/game.hpp>
#include <boggle/make.hpp>
#include <boggle/rules.hpp>
#include <boggle/solver.hpp>
#include <boggle/stream.hpp>
#include <boggle/text.hpp>
#include <boggle/version.hpp>
#include <iostream>
#include <sstream>
#include <thread>
#include <type_traits>

// Users initialise structs by position and by name, and leave out the fields of later releases.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

using namespace boggle;

namespace {

static_assert(std::is_same_v<Points, std::int64_t>);
static_assert(std::is_same_v<NoticeHandler, std::function<void(const std::string&)>>);
static_assert(std::is_base_of_v<std::runtime_error, Error>);
static_assert(Size::max_side >= 4096);
static_assert(Dictionary::max_words >= 10'000'000 && Dictionary::max_word_length >= 255);
static_assert(std::is_nothrow_move_constructible_v<Solver> &&
              std::is_nothrow_move_assignable_v<Solver>);
static_assert(std::is_nothrow_move_constructible_v<DictionaryBuilder> &&
              std::is_nothrow_move_assignable_v<DictionaryBuilder>);

template <class... Values>
void show(std::string_view label, const Values&... values) {
  std::cout << label << ':';
  ((std::cout << ' ' << values), ...);
  std::cout << '\n';
}

template <class Texts>
std::string joined(const Texts& texts) {
  std::string all;
  for (const auto& text : texts) all.append(all.empty() ? "" : ",").append(text);
  return all;
}

// Later releases may know more names.
bool has_all(const std::vector<std::string_view>& known,
             const std::vector<std::string_view>& names) {
  return std::all_of(names.begin(), names.end(), [&](std::string_view name) {
    return std::count(known.begin(), known.end(), name) == 1;
  });
}

// Only for words with one path, since any valid one may be given.
std::string route(const std::vector<Cell>& path) {
  std::string text;
  for (const auto [row, column] : path) text += std::to_string(row) + std::to_string(column) + ">";
  return text;
}

template <class Action>
void show_refusal(std::string_view label, Action action) {
  try {
    action();
    show(label, "accepted");
  } catch (const Error& error) {
    show(label, "refused", error.source(), error.line(), !error.cause().empty());
  }
}

void text_and_errors() {
  const Language french = Language::named("fr");
  show("language", Language().code(), french.code(), french == Language(),
       has_all(Language::codes(),
               {"en", "de", "es", "fr", "it", "nl", "pl", "pt", "ru", "tr", "none"}));
  show_refusal("unknown language", [] { Language::named("xx"); });
  show("text", printable("a\x1b\xff"), display_width("a語"));
  show("version", !version().empty(), !vector_path().empty());
  const Error error("cause", "file", 3);
  show("error", error.what(), error.cause(), error.source(), error.line());
  show("short errors", Error("cause").what(), Error("cause", "file").what());
}

void boards() {
  const Board board = Board::parse("q[th]?/.[a|e]É");
  const auto [rows, columns] = board.size();
  show("board", rows, columns, board.language().code(), board.to_string());
  for (const Cell cell : {Cell{}, Cell{0, 1}, Cell{0, 2}, Cell{1, 0}, Cell{.row = 1, .column = 1}})
    show("tile", board.tile(cell), board.label(cell));
  show("equal", board == Board::parse(board.to_string()), board == Board(), Cell{1, 2} == Cell{},
       Size::parse("2x3") == Size{.rows = 2, .columns = 3}, Size::parse("4") == Size{4, 4});

  int notices = 0;
  const NoticeHandler count = [&](const std::string&) { ++notices; };
  const BoardOptions options{
      .language = Language::named("de"), .size = Size{1, 3}, .on_notice = count};
  std::istringstream file("Round 3:\nqäß\n");
  const Board read = Board::read(file, "file", options);
  show("read", read.to_string(), notices > 0);
  show("by position", Board::parse("abcdef", {Language(), Size{3, 2}, count}).to_string());
  std::istringstream ragged("abc\n\nab\n");
  show_refusal("ragged", [&] { Board::read(ragged, "file"); });
}

void dictionaries(const Dictionary& list) {
  show("list", list.size(), list.language().code(), list.contains("Cat"), list.contains("zzz"));
  show("built in", Dictionary::builtin().contains("cat"),
       Dictionary::builtin(Vocabulary::common).size() <
           Dictionary::builtin(Vocabulary::standard).size(),
       Dictionary::builtin(Vocabulary::all).size() == Dictionary::builtin().size());
  show("words", Dictionary::from_words({"Côte", "cote"}, Language::named("fr")).size());
  show_refusal("no word", [] { Dictionary::from_words({"it's"}); });
  show_refusal("no file", [] { Dictionary::from_file("absent", Language()); });

  int notices = 0;
  DictionaryBuilder builder(DictionaryOptions{
      .language = Language(), .keep_names = true, .on_notice = [&](const auto&) { ++notices; }});
  std::istringstream added("Zzyzx\nqqq\nit's\n");
  std::istringstream excluded("cat\n");
  const Dictionary merged =
      builder.add(added, "added").add_builtin(Vocabulary::common).exclude(excluded, "x").build();
  show("merged", merged.contains("zzyzx"), merged.contains("cat"), merged.contains("dog"),
       notices > 0);
  show_refusal("empty builder", [&] { builder.build(); });
  show("builder", DictionaryBuilder().add_builtin().build().contains("cat"),
       DictionaryBuilder({Language(), false, {}}).add_builtin().build().contains("cat"));
}

void rules() {
  const std::vector<std::string_view> names = {"classic", "big", "super-big", "word-hunt", "party"};
  show("rules", has_all(Rules::names(), names));
  for (const std::string_view name : names) {
    const Rules preset = Rules::named(name);
    show(name, preset.min_length, preset.points_for(3), preset.points_for(6), preset.points_for(12),
         preset.sharing == Sharing::struck, preset.sharing == Sharing::kept,
         preset.sharing == Sharing::unique_doubled, preset.wrap, preset.diagonals);
  }
  const Rules named{.min_length = 2,
                    .points = {5, 7},
                    .points_from = 4,
                    .points_per_extra_letter = 3,
                    .sharing = Sharing::kept,
                    .wrap = true,
                    .diagonals = false};
  const Rules by_position{2, {5, 7}, 4, 3, Sharing::kept, true, false};
  for (const Rules& own : {named, by_position, Rules()})
    show("own rules", own.points_for(1), own.points_for(2), own.points_for(5), own.points_for(9));
}

void solving(const Dictionary& list) {
  const Language french = Language::named("fr");
  Solver small(Dictionary::from_words({"côte", "cote", "et", "toc"}, french), {.min_length = 2});
  const Board board = Board::parse("co/te", {french});
  const Solution solution = small.solve(board);
  for (const Word& word : solution.words) {
    show("word", word.text, joined(word.other_spellings), word.length, word.points, word.common,
         route(word.path));
  }
  show("solution", solution.points, solution.undecided.size(), small.dictionary().size(),
       small.rules().min_length);
  const SolveOptions options{.paths = false, .through = Cell{1, 1}, .on_progress = [](double) {}};
  show("through", small.solve(board, options, Control()).words.size(),
       small.solve(board, {true, Cell{0, 0}, {}}).words.size());

  Solver solver(list);
  const std::vector<Board> several = {Board::parse("pers/latg/sine/ters"), Board::parse("qi/te")};
  for (const Score& score : solver.score(several))
    show("score", score.points, score.words, score.undecided);
  show("one score", solver.score(several[1]) == Score{6, 4, 0}, solver.score(several[1]).points);

  const std::atomic<bool> cancel = true;
  const Control cancelled{.threads = 2, .deadline = std::nullopt, .cancel = &cancel};
  const Control late{0, std::chrono::steady_clock::now(), nullptr};
  const Board huge = Board::parse(std::string(std::size_t{200} * 200, '?'));
  show("stopped", Control().stopped(), cancelled.stopped(), late.stopped(),
       !solver.solve(huge, {}, cancelled).undecided.empty(),
       solver.score(huge, late).undecided > 0);
}

void judging() {
  for (const Verdict verdict :
       {Verdict::too_short, Verdict::not_in_dictionary, Verdict::not_on_board, Verdict::reuses_tile,
        Verdict::undecided, Verdict::repeated, Verdict::shared, Verdict::ok}) {
    show("verdict", static_cast<int>(verdict), name_of(verdict));
  }
  Solver solver(Dictionary::from_words({"at", "cat", "cats", "cast", "act", "tact", "dog"}));
  const Board board = Board::parse("ca/ts");
  for (const Ruling& ruling :
       check_words(solver, board, {"Cats", "at", "tas", "dog", "tact", "cats"}, Control())) {
    show("ruling", ruling.entry, name_of(ruling.verdict), ruling.points, route(ruling.path));
  }
  std::istringstream file("cat\ncats, dog\n");
  const Player north = Player::read("North", file, "file", NoticeHandler());
  show("player", north.name, joined(north.entries));
  const GameResult game = judge_game(solver, board, {north, Player{"South", {"cat"}}}, Control());
  for (const PlayerResult& player : game.players)
    show("result", player.name, player.points, name_of(player.rulings.at(0).verdict));
  show("game", game.winners.size(), game.winners.at(0), game.missed.words.at(0).text,
       game.missed.points);
}

void making(const Dictionary& list) {
  show("dice",
       has_all(Dice::names(), {"modern", "original", "big", "super-big", "international", "dutch"}),
       joined(Dice::named("modern").faces.at(14)),
       joined(Dice::named("dutch", Language::named("nl")).faces.at(7)),
       Dice::usual({5, 5}).has_value(), Dice::usual({3, 3}, Language()).has_value());
  std::istringstream file("CX\nAX\nTX\n[TH]#?\n");
  const Dice dice = Dice::read(file, "dice", Language());
  show("dice file", dice.faces.size(), joined(dice.faces.back()));

  const Order order{.seed = 7,
                    .count = 3,
                    .size = Size{4, 4},
                    .dice = Dice::named("original"),
                    .words = Range{.min = 40, .max = 90},
                    .points = {0, 150},
                    .min_longest = 6,
                    .include = {"plan"},
                    .avoid = Dictionary::from_words({"tea", "is"}),
                    .no_dead_tiles = true};
  const auto caller = std::this_thread::get_id();
  const auto on_board = [&](const Board& board) {
    show("generated", board.to_string(), std::this_thread::get_id() == caller);
  };
  const Delivery delivery = generate(list, {}, order, on_board, {.threads = 2});
  const Delivery unmet = generate(list, {}, {1, 1, {}, {}, {5, 4}, {}, 0, {}, {}, false}, on_board);
  show("delivery", delivery.count, delivery.unmet.empty(), unmet.count, unmet.unmet.empty());

  const Quest quest{.seed = 1,
                    .goal = Goal::words,
                    .size = Size{2, 2},
                    .dice = Dice{{{"c", "x"}, {"a", "x"}, {"t", "x"}, {"s", "x"}}},
                    .board_template = Board::parse("c?/??"),
                    .top = 2,
                    .target = 1000,
                    .persist = false,
                    .on_progress = [](const ScoredBoard&, std::uint64_t) {}};
  const std::vector<ScoredBoard> best = optimize(list, {}, quest, Control());
  show("best", best.size(), best.at(0).board.tile({0, 0}), best.at(0).score.words,
       Solver(list).score(best.at(0).board) == best.at(0).score, Quest().goal == Goal::points);
}

void streams(const Dictionary& list) {
  std::istringstream boards("perslatgsineters\nQu I / T E\n");
  show("scored", score_stream(boards, std::cout, list).has_value());
  std::istringstream runs("\ncatsxx\n");
  const StreamOptions stopped{.name = "runs",
                              .control = {.deadline = std::chrono::steady_clock::now()},
                              .on_notice = NoticeHandler()};
  const std::optional<Unfinished> unfinished =
      score_stream(runs, std::cout, list, Rules(), Size{2, 3}, stopped);
  if (unfinished) show("unfinished", unfinished->line, unfinished->undecided.size());
  std::istringstream contest("2\nquit\na\n2\nqi\nta\n0\n");
  show("contest", solve_contest(contest, std::cout).has_value());
  std::istringstream bad("1\na\n2\nab\nc\n");
  show_refusal("bad grid", [&] { solve_contest(bad, std::cout, {"grids", {}, {}}); });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    const Dictionary list = Dictionary::from_file(argv[1]);
    text_and_errors();
    boards();
    dictionaries(list);
    rules();
    solving(list);
    judging();
    making(list);
    streams(list);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
