#include "arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <limits>

#include "files.hpp"
#include "terminal.hpp"
#include "values.hpp"

namespace cli {
namespace {

constexpr std::uint64_t any_count = std::numeric_limits<std::int64_t>::max();

// Declares one command's options.
class Command {
 public:
  Command(CLI::App& program, Arguments& arguments, const std::string& name,
          const std::string& summary, Exit (*run)(const Arguments&))
      : app_(*program.add_subcommand(name, summary)), to_(arguments) {
    app_.final_callback([&arguments, run] { arguments.command = run; });
  }

  // Later options are listed under this heading.
  void heading(const std::string& title) { app_.option_defaults()->group(title); }
  void examples(const std::string& lines) { app_.footer("Examples:\n" + lines); }

  void value(const std::string& name, const std::string& shape, const std::string& help,
             const std::function<void(const std::string&)>& store) {
    const auto store_or_blame = [name, store](const std::string& text) {
      try {
        store(text);
      } catch (const boggle::Error& error) {
        throw boggle::Error(error.cause(), name);
      }
    };
    app_.add_option_function<std::string>(name, store_or_blame, help)
        ->type_name(shape)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  void text(const std::string& name, const std::string& shape, std::string& to,
            const std::string& help) {
    value(name, shape, help, [&to](const std::string& text) {
      if (text.empty()) throw boggle::Error("the value is empty");
      to = text;
    });
  }

  template <class Number>
  void number(const std::string& name, Number& to, const std::string& help, std::uint64_t least = 0,
              std::uint64_t most = any_count) {
    value(name, "N", help, [&to, least, most](const std::string& text) {
      assign(to, parse_whole(text, least, most));
    });
  }

  void choice(const std::string& name, const std::vector<std::string_view>& choices,
              std::string& to, const std::string& help) {
    value(name, fmt::format("{}", fmt::join(choices, "|")), help,
          [&to, choices](const std::string& text) { to = choices[parse_choice(text, choices)]; });
  }

  void flag(const std::string& name, bool& to, const std::string& help) {
    app_.add_flag(name, to, help);
  }

  // One value each time, unless `greedy`, so that the option cannot swallow the board.
  void repeated(const std::string& name, const std::string& shape, std::vector<std::string>& to,
                const std::string& help, bool greedy = false) {
    app_.add_option(name, to, help)
        ->type_name(shape)
        ->allow_extra_args(false)
        ->expected(1, greedy ? 1 << 20 : 1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }

  void input_file() {
    app_.add_option("FILE", to_.file, "The input (default: standard input)")->type_name("");
  }

  void board() {
    // As a list, CLI11 would strip the brackets from "[th]e/a[in]". So the rows after the first are
    // left over, and collected here.
    app_.add_option_function<std::string>(
            "BOARD", [&to = to_](const std::string& row) { to.board = {row}; },
            "Such as pers/latg/sine/ters, or a row an argument")
        ->type_name("");
    app_.allow_extras()->parse_complete_callback([&app = app_, &to = to_] {
      for (const std::string& row : app.remaining()) {
        if (row == "--") continue;
        if (row.starts_with('-')) throw CLI::ExtrasError({row});
        to.board.push_back(row);
      }
    });
    text("--file", "FILE", to_.file, "Read the board from a file (- is standard input)");
    size("Rows by columns, for a board given as one run of tiles");
  }

  void size(const std::string& help) {
    value("--size", "RxC", help,
          [&to = to_](const std::string& text) { to.size = boggle::Size::parse(text); });
  }

  void words_and_rules() {
    heading("Words");
    repeated("--dict", "FILE", to_.dictionaries,
             "Use this word list; repeat to merge; builtin is the built-in one");
    repeated("--exclude", "FILE", to_.exclusions, "Leave these words out");
    value("--vocabulary", "common|standard|all",
          "How much of the built-in list counts (default all)",
          [&to = to_](const std::string& text) {
            to.vocabulary =
                static_cast<boggle::Vocabulary>(parse_choice(text, {"common", "standard", "all"}));
          });
    value("--language", "CODE",
          fmt::format("How letters are folded: {}", fmt::join(boggle::Language::codes(), ", ")),
          [&to = to_](const std::string& text) { to.language = boggle::Language::named(text); });
    flag("--keep-names", to_.keep_names, "Keep a list's capitalised entries");

    heading("Rules");
    choice("--rules", boggle::Rules::names(), to_.rules, "A preset (default classic)");
    number("--min-length", to_.min_length, "The fewest letters in a word", 0,
           boggle::Dictionary::max_word_length);
    value("--points", "1,1,2,...", "Points from the minimum length up; the last repeats",
          [&to = to_](const std::string& text) { to.points = parse_points(text); });
    flag("--wrap", to_.wrap, "Opposite edges touch");
    flag("--no-diagonals", to_.no_diagonals, "A tile has only four neighbours");
  }

  void dice_and_seed(const std::string& dice_help) {
    size("Rows by columns (default: what the dice fill, or 4x4)");
    text("--dice", "NAME|FILE", to_.dice,
         fmt::format("{}: {}", dice_help, fmt::join(boggle::Dice::names(), ", ")));
    number("--seed", to_.seed, "Gives the same boards again", 0,
           std::numeric_limits<std::uint64_t>::max());
  }

  void effort() {
    heading("Effort");
    number("--threads", to_.threads, "Default: one a core", 1, 4096);
    value("--timeout", "SECONDS", "Give up then, with exit status 3",
          [&to = to_](const std::string& text) {
            to.deadline = std::chrono::steady_clock::now() + parse_seconds(text);
          });
  }

 private:
  template <class Number>
  static void assign(Number& to, std::uint64_t value) {
    to = static_cast<Number>(value);
  }
  template <class Number>
  static void assign(std::optional<Number>& to, std::uint64_t value) {
    to = static_cast<Number>(value);
  }

  CLI::App& app_;
  Arguments& to_;
};

void declare_solve(CLI::App& program, Arguments& to) {
  Command solve(program, to, "solve", "List every word on a board", run_solve);
  solve.board();
  solve.choice("--format", {"text", "words", "json"}, to.format, "Default: text");
  solve.choice("--sort", {"alpha", "points", "length"}, to.sort,
               "Default: length for text, otherwise alpha");
  solve.number("--top", to.top, "Show only the N best words");
  solve.flag("--paths", to.paths, "Draw each word's route");
  solve.value("--through", "ROW,COL", "Only words that can use this tile, counted from 1",
              [&to](const std::string& text) { to.through = parse_cell(text); });
  solve.words_and_rules();
  solve.effort();
  solve.examples(
      "  boggle solve pers/latg/sine/ters --vocabulary common\n"
      "  boggle solve 'Qu I / T E' --paths\n"
      "  boggle solve 'ca?/[th].e' --format json");
}

void declare_check(CLI::App& program, Arguments& to) {
  Command check(program, to, "check", "Rule on words, or settle a game between players", run_check);
  check.board();
  check.repeated("--word", "WORD", to.words, "Words to rule on", true);
  check.repeated("--player", "NAME=FILE", to.players, "Each player's words", true);
  check.choice("--format", {"text", "json"}, to.format, "Default: text");
  check.number("--top", to.top, "How many missed words to show (default: 10, or all in JSON)");
  check.words_and_rules();
  check.effort();
  check.examples(
      "  boggle check pers/latg/sine/ters --word plates strange\n"
      "  boggle check pers/latg/sine/ters --player North=north.txt --player South=south.txt");
}

void declare_streams(CLI::App& program, Arguments& to) {
  Command score(program, to, "score", "Score a stream of boards, one a line", run_score);
  score.input_file();
  score.size("Rows by columns, for boards given as one run of tiles");
  score.words_and_rules();
  score.effort();
  score.examples(
      "  echo perslatgsineters | boggle score\n"
      "  boggle generate --count 1000 --seed 1 | boggle score --rules word-hunt");

  Command contest(program, to, "contest", "Solve input in the contest format", run_contest);
  contest.input_file();
  contest.effort();
  contest.examples("  boggle contest contest.txt\n  boggle < contest.txt");
}

void declare_generate(CLI::App& program, Arguments& to) {
  Command generate(program, to, "generate", "Roll boards, to order", run_generate);
  generate.dice_and_seed("The dice to roll");
  generate.number("--count", to.order.count, "How many different boards (default 1)");
  generate.heading("Order");
  generate.number("--min-words", to.order.words.min, "At least this many words");
  generate.number("--max-words", to.order.words.max, "At most this many words");
  generate.number("--min-points", to.order.points.min, "At least this many points");
  generate.number("--max-points", to.order.points.max, "At most this many points");
  generate.number("--min-longest", to.order.min_longest, "Some word has at least N letters", 0,
                  1'000'000);
  generate.repeated("--include", "WORD", to.order.include, "Plant this word", true);
  generate.repeated("--avoid", "FILE", to.avoid, "No word of this list is on the board");
  generate.flag("--no-dead-tiles", to.order.no_dead_tiles, "Some word uses each tile");
  generate.words_and_rules();
  generate.effort();
  generate.examples(
      "  boggle generate --dice big --count 5\n"
      "  boggle generate --vocabulary common --min-words 100 --include planet --no-dead-tiles");
}

void declare_optimize(CLI::App& program, Arguments& to) {
  Command optimize(program, to, "optimize", "Search for the highest-scoring boards", run_optimize);
  optimize.dice_and_seed("Only boards that these dice can show");
  optimize.text("--template", "BOARD", to.board_template, "Its letters and holes stay; ? is free");
  optimize.choice("--goal", {"points", "words"}, to.goal, "Default: points");
  optimize.number("--top", to.top, "How many boards (default 1)", 1, 100'000);
  optimize.number("--target", to.target, "Stop on reaching this; exit status 1 if it is missed");
  optimize.value("--time", "SECONDS", "Search for this long (default: until runs agree)",
                 [&to](const std::string& text) { to.time = parse_seconds(text); });
  optimize.words_and_rules();
  optimize.effort();
  optimize.examples(
      "  boggle optimize --size 3x3 --top 5\n"
      "  boggle optimize --template 'q???/????/????/???.' --goal words --time 2");
}

}  // namespace

Arguments parse_arguments(int argc, char** argv) {
  Arguments arguments;
  if (argc <= 1 && !is_terminal(Channel::input)) {
    arguments.command = run_contest;
    return arguments;
  }

  CLI::App program("Finds the words on Boggle boards.", "boggle");
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.group("Commands");
  program.require_subcommand(0, 1);
  program.set_version_flag("--version", fmt::format("boggle {} (vector path: {})",
                                                    boggle::version(), boggle::vector_path()));
  declare_solve(program, arguments);
  declare_check(program, arguments);
  declare_streams(program, arguments);
  declare_generate(program, arguments);
  declare_optimize(program, arguments);
  program.footer(
      "With no command, input that is not a terminal is read as by contest.\n\n"
      "Examples:\n  boggle solve pers/latg/sine/ters\n  boggle solve --help");

  try {
    program.parse(argc, argv);
    if (arguments.command == nullptr) print(program.help());
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
  } catch (const CLI::CallForHelp&) {
    print(program.help());
  } catch (const CLI::ParseError& error) {
    const auto commands = program.get_subcommands();
    if (commands.empty()) {
      throw boggle::Error(
          fmt::format("expected a command, but found \"{}\"; see boggle --help", argv[1]));
    }
    throw boggle::Error(
        fmt::format("{}; see boggle {} --help", error.what(), commands[0]->get_name()));
  }
  return arguments;
}

}  // namespace cli
