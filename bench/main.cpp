// The benchmark. It checks every answer, and prints ratios from one run.
// docs/performance.md says what the rows mean.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <optional>
#include <sstream>

#include "baseline.hpp"
#include "checksums.hpp"
#include "hard_boards.hpp"
#include "racer.hpp"
#include "search_timer.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

using boggle::Dictionary;

struct Options {
  std::string list;
  std::string folder;
  bool quick = false;
  bool only_jobs = false;
  bool only_hard = false;
  std::string expected;  // A release's checksums.txt, or empty.
  std::string other;     // Another build of the program to race, or empty.
};

std::optional<Options> options_in(const Strings& arguments) {
  if (arguments.size() < 2) return std::nullopt;
  Options options;
  options.list = std::filesystem::absolute(arguments[0]);
  options.folder = arguments[1];
  for (std::size_t i = 2; i < arguments.size(); ++i) {
    const std::string& name = arguments[i];
    if (name == "--quick") {
      options.quick = true;
    } else if (name == "--jobs") {
      options.only_jobs = true;
    } else if (name == "--hard") {
      options.only_hard = true;
    } else if ((name == "--expect" || name == "--against") && ++i < arguments.size()) {
      (name == "--expect" ? options.expected : options.other) =
          std::filesystem::absolute(arguments[i]);
    } else {
      return std::nullopt;
    }
  }
  return options;
}

class Benchmark : Racer {
 public:
  explicit Benchmark(const Options& options)
      : Racer(options.list, options.other),
        english_(Dictionary::from_file(list())),
        checksums_(options.expected, list(), options.quick),
        quick_(options.quick),
        rounds_(quick_            ? 1
                : other().empty() ? 3
                                  : 7) {}

  void run() {
    fmt::print("{:<14}{:<9}{:>9}{:>11}{:>9}{:>14}{:>10}{:>9}  checksum\n", "workload", "path",
               "seconds", "x baseline", "x other", "states/board", "ns/state", "x plain");
    stream("dice-4x4", rolled_boards(english_, 4, scaled(300'000)));
    stream("dice-5x5", rolled_boards(english_, 5, scaled(100'000)));
    stream("uniform-4x4", drawn_boards(a_to_z, 4, scaled(300'000)));
    stream("dense-4x4", dense_boards(scaled(50'000)));
    const int side = quick_ ? 150 : 1000;
    stream("huge-uniform", drawn_boards(a_to_z, side, 1));
    stream("huge-dice", drawn_boards(faces_of_modern_dice(), side, 1));
    other_game("super-big", list(), "en", 6);
    contest();
    checksums_.require_all_seen();
    if (quick_) return;
    other_game("french-4x4", "/usr/share/dict/french", "fr", 4);
    other_game("polish-4x4", "/usr/share/dict/polish", "pl", 4);
    start_up();
    run_jobs();
    scaling();
    making();
    run_hard();
  }

  void run_hard() const {
    race_slow_inputs(*this);
    survey_wildcards(*this, save("dice-4x4", rolled_boards(english_, 4, 300'000)));
  }

  // What users do besides scoring, each against scoring.
  void run_jobs() const {
    richer_answers();
    puzzles_and_statistics();
  }

 private:
  std::size_t scaled(std::size_t count) const { return quick_ ? count / 100 : count; }

  // States a board, nanoseconds a state, and that against plain dice boards timed in turns with it.
  std::string search_cost(const Dictionary& dictionary, const std::string& boards,
                          const boggle::detail::NamedKernel& kernel) const {
    SearchTimer timer(dictionary, boards, kernel);
    SearchTimer plain(english_, rolled_boards(english_, 4, scaled(10'000)), kernel);
    for (int round = 0; round < rounds_; ++round) {
      timer.run();
      plain.run();
    }
    return fmt::format("{:>14.0f}{:>10.2f}{:>9.2f}", timer.states_a_board(),
                       timer.nanoseconds_a_state(),
                       timer.nanoseconds_a_state() / plain.nanoseconds_a_state());
  }

  // Races `command` on every vector path, after the baseline if there is one.
  void on_every_path(const std::string& name, const Dictionary& dictionary,
                     const std::string& boards, Command command, std::vector<Command> commands) {
    const std::size_t first = commands.size();
    const auto kernels = boggle::detail::available_kernels();
    for (const auto& kernel : kernels) {
      command.vector_path = kernel.name;
      if (kernel.name == "portable" && kernels.size() > 1) command.most_rounds = 3;
      commands.push_back(command);
    }
    const auto timings = race_both(name, commands, rounds_);
    for (std::size_t i = 0; i < kernels.size(); ++i) {
      const Timing& timing = timings[first + i];
      require(timing.output == timings[0].output, name);
      fmt::print("{:<14}{:<9}{:>9.3f}{:>11}{:>9}{}  {}\n", name, kernels[i].name, timing.seconds,
                 first == 0 ? "" : fmt::format("{:.1f}", timings[0].seconds / timing.seconds),
                 timing.against_other(), search_cost(dictionary, boards, kernels[i]),
                 checksums_.check(name, timing.output));
    }
    std::fflush(stdout);
  }

  void stream(const std::string& name, const std::string& boards) {
    const std::string file = save(name, boards);
    on_every_path(name, english_, boards, boggle({"score", file}),
                  {{.arguments = {BASELINE, list(), file}, .most_rounds = 2}});
  }

  void other_game(const std::string& name, const std::string& list, const std::string& language,
                  int side) {
    if (!std::filesystem::exists(list)) return fmt::print("{:<14}skipped: no {}\n", name, list);
    const auto dictionary = Dictionary::from_file(list, boggle::Language::named(language));
    const std::string boards = rolled_boards(dictionary, side, scaled(50'000));
    on_every_path(name, dictionary, boards,
                  {{PROGRAM, "score", save(name, boards), "--dict", list, "--language", language,
                    "--threads", "1"}},
                  {});
  }

  // The baseline reads no contest format, so it only checks the number of words on each grid.
  void contest() {
    Strings words = words_in(std::ifstream(list()));
    std::erase_if(words,
                  [](const std::string& word) { return word.size() < 3 || word.size() > 25; });
    const std::string input = contest_input(words, scaled(100'000));
    const Timing timing =
        race_both("contest", {boggle({"contest", save("contest", input)})}, 5 * rounds_)[0];

    const Strings tokens = words_in(std::istringstream(input));
    Baseline baseline(
        save("contest-words", fmt::format("{}", fmt::join(&tokens[1], &tokens[201], "\n"))));
    std::istringstream answers(timing.output);
    for (std::size_t at = 201, side = 0; (side = std::stoul(tokens[at])) != 0; at += side + 1) {
      std::int64_t found = 0;
      for (std::string line; answers >> line && line != "-";) ++found;
      require(found == baseline
                           .score(fmt::format(
                               "{}", fmt::join(&tokens[at + 1], &tokens[at + 1 + side], "/")))
                           .words,
              "contest");
    }
    fmt::print("{:<23}{:>9.3f}{:>20}{:>33}  {}\n", "contest", timing.seconds,
               timing.against_other(), "", checksums_.check("contest", timing.output));
  }

  void start_up() const {
    const std::string board = "pers/latg/sine/ters";
    const auto timings = race_both("",
                                   {{{BASELINE, list(), save("one", board + "\n")}},
                                    {{PROGRAM, "solve", board}},
                                    boggle({"solve", board})},
                                   20);
    fmt::print(
        "\none board: built-in list {:.1f} ms, {:.1f}x baseline; --dict {:.1f} ms, {:.1f}x\n",
        1000 * timings[1].seconds, timings[0].seconds / timings[1].seconds,
        1000 * timings[2].seconds, timings[0].seconds / timings[2].seconds);
    if (other().empty()) return;
    fmt::print("one board: built-in list {}x the other build; --dict {}x\n",
               timings[1].against_other(), timings[2].against_other());
  }

  void richer_answers() const {
    const std::string plain = rolled_boards(english_, 4, 300'000);
    const std::string few = save("dice-4x4-few", rolled_boards(english_, 4, 30'000));
    const auto timings =
        race({boggle({"score", save("dice-4x4", plain)}),
              boggle({"score", save("ruzzle-4x4", with_bonuses(plain)), "--rules", "ruzzle"}),
              boggle({"solve", "--file", few, "--format", "jsonl"})},
             rounds_);
    fmt::print("ruzzle: {:.2f}x the time of classic rules\n",
               timings[1].seconds / timings[0].seconds);
    fmt::print("solve as JSON Lines: a board takes {:.1f}x the time of scoring it\n",
               10 * timings[2].seconds / timings[0].seconds);
  }

  void puzzles_and_statistics() const {
    const std::string million = save("dice-4x4-million", rolled_boards(english_, 4, 1'000'000));
    Strings year = words_in(std::istringstream(
        "generate --seed 2027 --count 365 --template .???./?????/??.??/?????/.???. --clean "
        "--vocabulary common --min-length 4 --min-words 40 --max-words 70 --min-longest 9 "
        "--no-dead-tiles --format jsonl --tiles --threads 1"));
    year.insert(year.begin(), PROGRAM);
    const auto timings =
        race({boggle({"score", million}),
              boggle({"stats", "--count", "1000000", "--seed", "1"}),
              boggle({"generate", "--count", "1000000", "--seed", "1", "--repeats"}),
              {year}},
             rounds_);
    fmt::print(
        "against scoring a million dice boards: stats {:.2f}x the time, rolling {:.2f}x, a year of "
        "puzzles {:.2f}x\n",
        timings[1].seconds / timings[0].seconds, timings[2].seconds / timings[0].seconds,
        timings[3].seconds / timings[0].seconds);
  }

  void scaling() const {
    const std::string tenfold =
        save("huge-dice-3162", drawn_boards(faces_of_modern_dice(), 3162, 1));
    std::vector<double> alone;
    for (const std::string file : {"dice-4x4.txt", "huge-dice.txt", tenfold.c_str()}) {
      const auto timings = race({boggle({"score", file}), boggle({"score", file}, "2")}, 7);
      require(timings[0].output == timings[1].output, file);
      fmt::print("two threads: {:.2f}x one on {}\n",
                 median_ratio(timings[0].rounds, timings[1].rounds), file);
      alone.push_back(timings[0].seconds);
    }
    fmt::print("ten times the cells: {:.1f}x the time\n", alone[2] / alone[1]);
  }

  void making() const {
    const auto timings = race({boggle({"generate", "--seed", "1", "--count", "20", "--include",
                                       "question", "--min-words", "300", "--max-words", "320"}),
                               boggle({"score", "dice-4x4.txt"})},
                              rounds_);
    fmt::print("generate to order: {:.3f} s, as long as scoring {:.0f} dice boards\n",
               timings[0].seconds, 300'000 * timings[0].seconds / timings[1].seconds);

    // The target is the best for ENABLE2K. With another list, it is whatever a full search finds.
    const std::string target =
        words_in(std::istringstream(race({boggle({"optimize", "--seed", "0"}, "2")}, 1)[0].output))
            .at(1);
    std::vector<double> own;
    std::vector<double> others;
    for (int seed = 1; seed <= 20; ++seed) {
      const Timing timing = race_both(
          "", {boggle({"optimize", "--target", target, "--seed", std::to_string(seed)})}, 1)[0];
      own.push_back(timing.seconds);
      others.push_back(other().empty() ? 0 : timing.other_rounds[0]);
    }
    const auto median = [](std::vector<double>& seconds) {
      std::sort(seconds.begin(), seconds.end());
      return (seconds[9] + seconds[10]) / 2;
    };
    const double middle = median(own);
    fmt::print(
        "optimize 4x4 to {}, 20 seeds: median {:.2f} s, slowest {:.2f} s{}\n", target, middle,
        own.back(),
        other().empty() ? "" : fmt::format("; {:.2f}x the other build", median(others) / middle));
  }

  Dictionary english_;
  Checksums checksums_;
  bool quick_;
  int rounds_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  try {
    const auto options = bench::options_in({argv + 1, argv + argc});
    if (!options) {
      std::cerr << "usage: boggle_bench WORD_LIST WORK_FOLDER [--quick | --jobs | --hard] "
                   "[--expect CHECKSUMS] "
                   "[--against PROGRAM]\n";
      return 2;
    }
    std::filesystem::create_directories(options->folder);
    std::filesystem::current_path(options->folder);
    bench::Benchmark benchmark(*options);
    if (options->only_jobs) benchmark.run_jobs();
    if (options->only_hard) benchmark.run_hard();
    if (!options->only_jobs && !options->only_hard) benchmark.run();
  } catch (const std::exception& error) {
    std::cerr << "boggle_bench: " << error.what() << '\n';
    return 1;
  }
}
