#include "json/engine.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "json/buffers.hpp"
#include "json/making.hpp"
#include "json/writer.hpp"

namespace bindings {
namespace {

struct JudgeSettings : SizeSettings {
  std::optional<std::size_t> top;

  void declare(Options& options) {
    SizeSettings::declare(options);
    options.number("top", top, "");
  }
};

struct TitleSettings {
  boggle::SheetOptions sheets;

  void declare(Options& options) { options.text("title", "", sheets.title, ""); }
};

void tell_of_undecided(Call& call, std::size_t words) {
  if (words > 0) call.fall_short("timeout with " + std::to_string(words) + " undecided");
}

}  // namespace

Words Words::load(Call& call, WordSettings settings) {
  if (const auto& words = call.arguments().words) settings.given = &*words;
  return {settings.load(call), settings.follows_newest_edition()};
}

// Making a solver at once shows whether the rules are sound.
Engine::Engine(Words words, boggle::Rules rules)
    : words_(std::move(words)), rules_(std::move(rules)) {
  idle_.emplace_back(dictionary(), rules_);
}

// One that throws is dropped, with whatever state it was left in.
template <class Work>
auto Engine::with_solver(Work work) {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) idle_.emplace_back(dictionary(), rules_);
  boggle::Solver solver = std::move(idle_.back());
  idle_.pop_back();
  lock.unlock();
  auto result = work(solver);
  lock.lock();
  idle_.push_back(std::move(solver));
  return result;
}

boggle::Board Engine::read_board(Call& call, boggle::GivenBoard given,
                                 std::optional<boggle::Size> size) const {
  const auto* const text = std::get_if<std::string_view>(&given);
  if (text == nullptr) return *std::get<const boggle::Board*>(given);
  boggle::BoardOptions options = call.board_options(rules_, dictionary().language());
  options.size = size;
  boggle::Board board = boggle::Board::parse(*text, options);
  tell_of_worthless_letters(board, rules_, call);
  return board;
}

boggle::Board Engine::board(Call& call, boggle::GivenBoard given) const {
  SizeSettings shape;
  call.read(shape);
  return read_board(call, given, shape.size);
}

Solved Engine::solve(Call& call, boggle::GivenBoard given,
                     std::function<void(double)> on_progress) {
  SizeSettings shape;
  SolveSettings settings;
  call.read(shape, settings);
  settings.wanted.on_progress = std::move(on_progress);
  Solved solved{read_board(call, given, shape.size), {}, 0, settings.wanted.all_paths};
  solved.solution = with_solver([&](boggle::Solver& solver) {
    return solver.solve(solved.board, settings.wanted, call.control());
  });
  solved.word_count = solved.solution.words.size();
  settings.arrange(solved.solution.words);
  tell_of_undecided(call, solved.solution.undecided.size());
  return solved;
}

boggle::Score Engine::score(Call& call, boggle::GivenBoard given) {
  const boggle::Board read = board(call, given);
  const boggle::Score score =
      with_solver([&](boggle::Solver& solver) { return solver.score(read, call.control()); });
  tell_of_undecided(call, score.undecided);
  return score;
}

std::vector<boggle::Score> Engine::score_many(Call& call,
                                              std::span<const boggle::GivenBoard> boards) const {
  SizeSettings shape;
  call.read(shape);
  auto scores =
      boggle::score_many(boards, dictionary(), rules_, shape.size, call.stream_options("boards"));
  if (scores.size() < boards.size()) {
    call.fall_short("boards[" + std::to_string(scores.size()) +
                    "]: timeout; this board and any after it are undecided");
  }
  return scores;
}

std::vector<boggle::Ruling> Engine::check_words(Call& call, boggle::GivenBoard given,
                                                const std::vector<std::string>& words) {
  const boggle::Board read = board(call, given);
  auto rulings = with_solver([&](boggle::Solver& solver) {
    return boggle::check_words(solver, read, words, call.control());
  });
  const auto is_open = [](const auto& ruling) {
    return ruling.verdict == boggle::Verdict::undecided;
  };
  tell_of_undecided(
      call, static_cast<std::size_t>(std::count_if(rulings.begin(), rulings.end(), is_open)));
  return rulings;
}

std::vector<boggle::Ruling> Engine::check_paths(
    Call& call, boggle::GivenBoard given, const std::vector<std::vector<boggle::Cell>>& paths) {
  const boggle::Board read = board(call, given);
  return with_solver(
      [&](boggle::Solver& solver) { return boggle::check_paths(solver, read, paths); });
}

boggle::GameResult Engine::judge(Call& call, boggle::GivenBoard given,
                                 const std::vector<Sheet>& sheets) {
  JudgeSettings settings;
  call.read(settings);
  const boggle::Board read = read_board(call, given, settings.size);
  if (sheets.empty()) throw boggle::Error("a game needs at least one player");
  std::set<std::string_view> names;
  std::vector<boggle::Player> players;
  for (const Sheet& sheet : sheets) {
    if (!names.insert(sheet.player).second)
      throw boggle::Error("two players are called \"" + sheet.player + "\"");
    const auto add = [&](std::istream& words, std::string_view name) {
      players.push_back(
          boggle::Player::read(sheet.player, words, name, call.notice_handler(), read.language()));
    };
    ViewBuffer bytes(sheet.text);
    std::istream text(&bytes);
    sheet.file.empty() ? add(text, sheet.player) : call.open(sheet.file, add);
  }
  boggle::GameResult game = with_solver([&](boggle::Solver& solver) {
    return boggle::judge_game(solver, read, players, call.control());
  });
  auto& missed = game.missed.words;
  missed.resize(std::min(missed.size(), settings.top.value_or(missed.size())));
  tell_of_undecided(call, game.undecided.size());
  return game;
}

std::vector<boggle::Puzzle> Engine::make(Call& call, const boggle::Order& order) const {
  std::vector<boggle::Puzzle> puzzles;
  const auto keep = [&](const boggle::Puzzle& puzzle) { puzzles.push_back(puzzle); };
  const auto delivery = boggle::generate_puzzles(dictionary(), rules_, order, keep, call.control());
  if (!delivery.complete) call.fall_short(shortfall_of(delivery, order));
  return puzzles;
}

std::vector<boggle::Puzzle> Engine::generate(Call& call) const {
  OrderSettings settings;
  call.read(settings);
  return make(call, settings.load(call, dictionary(), rules_, words_.follow_newest_edition));
}

std::string Engine::sheets(Call& call) {
  OrderSettings settings;
  TitleSettings title;
  call.read(settings, title);
  const auto order = settings.load(call, dictionary(), rules_, words_.follow_newest_edition);
  check_sheet_limits(order);
  const auto puzzles = make(call, order);
  return puzzles.empty() ? "" : sheets_of(call, puzzles, title.sheets);
}

std::string Engine::sheets_of(Call& call, const std::vector<boggle::Puzzle>& puzzles,
                              const boggle::SheetOptions& options) {
  boggle::Sheets sheets = with_solver([&](boggle::Solver& solver) {
    return boggle::make_sheets(solver, puzzles, options, control_for_sheets(call.control()));
  });
  if (sheets.puzzles < puzzles.size())
    call.fall_short("timeout; only " + std::to_string(sheets.puzzles) + " have their answers");
  return std::move(sheets.html);
}

std::string Engine::json(const Solved& solved) const {
  return JsonWriter({.marks_common = dictionary().marks_common(), .all_paths = solved.all_paths})
      .solution(solved.board, solved.solution, solved.word_count);
}

std::string Engine::json(const std::vector<boggle::Ruling>& rulings) const {
  return JsonWriter({}).rulings(rulings, rules_);
}

std::string Engine::json(const boggle::GameResult& game) const {
  return JsonWriter({dictionary().marks_common()}).game(game, rules_);
}

}  // namespace bindings
