#include "hard_boards.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "base/random.hpp"
#include "workloads.hpp"

namespace bench {
namespace {

Command solve(Strings arguments) {
  arguments.insert(arguments.begin(), {PROGRAM, "solve", "--threads", "1"});
  return {arguments};
}

// `own` has the arguments that only this build gets.
void race_slow_input(const Racer& racer, const std::string& name, Strings arguments,
                     const Strings& own) {
  arguments.insert(arguments.end(), {"--format", "words"});
  std::vector<Command> commands(racer.other().empty() ? 1 : 2, solve(arguments));
  commands[0].arguments.insert(commands[0].arguments.end(), own.begin(), own.end());
  if (commands.size() > 1) commands[1].arguments[0] = racer.other();
  const auto timings = race(commands, 2);
  require(timings.back().output == timings[0].output, name);
  fmt::print("{}: {:.3f} s{}\n", name, timings[0].seconds,
             commands.size() == 1 ? ""
                                  : fmt::format(", {:.1f}x the other build",
                                                timings[1].seconds / timings[0].seconds));
}

// `status` is the exit status that it must have.
void race_dice_boards(const Racer& racer, const std::string& dice_boards, const std::string& line,
                      int status) {
  const Command command{
      {"/bin/sh", "-c", fmt::format("\"$0\" {} --threads 1; test $? = {}", line, status), PROGRAM}};
  const auto timings = race({racer.boggle({"score", dice_boards}), command}, 2);
  fmt::print("{}: {:.1f}x the time to score {}\n", line, timings[1].seconds / timings[0].seconds,
             dice_boards);
}

struct Case {
  std::string name;
  Command command;
  double share = 0;  // Of the time for the dice boards.
};

std::vector<Case> wildcard_cases(int side, int percent) {
  std::vector<Case> cases;
  for (int seed = 1; seed <= 3; ++seed) {
    boggle::detail::Random random(static_cast<std::uint64_t>(1000 * side + 10 * percent + seed));
    const std::string name = fmt::format("wild-{}-{}-{}", side, percent, seed);
    const std::string file = save(name, wildcard_board(side, percent, random));
    const int row = 1 + random.below(side);
    const std::string cell = fmt::format("{},{}", row, 1 + random.below(side));
    for (Strings options : {Strings{}, Strings{"--wrap"}, Strings{"--through", cell}}) {
      const std::string shown = fmt::format("{} {}", file, fmt::join(options, " "));
      options.insert(options.end(), {"--file", file});
      cases.push_back({shown, solve(options)});
    }
  }
  return cases;
}

}  // namespace

void race_slow_inputs(const Racer& racer) {
  const Strings first_edition = {"--dict", "builtin:1"};
  race_slow_input(racer, "4x4 with nine wildcards", {"?e?t/?a??/s??n/?r??"}, first_edition);
  race_slow_input(racer, "the same, wrapped", {"?e?t/?a??/s??n/?r??", "--wrap"}, first_edition);
  race_slow_input(racer, "8x8 that nearly has the word of 45 letters",
                  {"o?ytr???/?os?a?h?/?s???ibs/?h?l???l/nroa??c?/ts?o???s/tsce????/o?c?en??"},
                  first_edition);
  const char* const folder = std::getenv("BOGGLE_REFERENCE_DATA");
  if (folder == nullptr) return fmt::print("long tiles: skipped: no BOGGLE_REFERENCE_DATA\n");
  const std::string files = std::string(folder) + "/slow/long-tiles";
  race_slow_input(racer, "long tiles", {"--file", files + ".board", "--dict", files + ".words"},
                  {});
}

void survey_wildcards(const Racer& racer, const std::string& dice_boards) {
  for (const char* const line :
       {"solve '????/????/????/????' --rules ruzzle", "solve '????/????/????/????' --tiles",
        "solve '[s:dw][w:tw]??/ea??/he??/[a:tl]f[u:dl]e' --rules ruzzle --tiles",
        "solve '[?:tw]e??/?[?:dl]s?/t??[a:dw]/??[?:tl]?' --rules ruzzle"})
    race_dice_boards(racer, dice_boards, line, 0);
  race_dice_boards(racer, dice_boards,
                   "generate --seed 1 --size 8x6 --clean --include leadership boss chief director "
                   "manager supervisor head",
                   0);
  for (const char* const line :
       {"generate --seed 1 --min-words 1800", "generate --seed 1 --size 10x10 --min-words 50000"})
    race_dice_boards(racer, dice_boards, line, 1);

  std::vector<Case> all;
  for (const int side : {4, 5, 6, 8, 12, 15, 20, 30}) {
    for (const int percent : {5, 10, 20, 30, 50, 75}) {
      std::vector<Case> cases = wildcard_cases(side, percent);
      std::vector<Command> commands = {racer.boggle({"score", dice_boards})};
      for (const Case& each : cases) commands.push_back(each.command);
      const auto timings = race(commands, 2);
      for (std::size_t i = 0; i < cases.size(); ++i)
        cases[i].share = timings[i + 1].seconds / timings[0].seconds;
      all.insert(all.end(), cases.begin(), cases.end());
    }
  }
  std::sort(all.begin(), all.end(), [](const Case& a, const Case& b) { return a.share < b.share; });
  const auto within =
      std::count_if(all.begin(), all.end(), [](const Case& each) { return each.share <= 1; });
  fmt::print(
      "wildcards: {} of {} boards take no longer than scoring {}; median {:.2f}x; worst {:.1f}x, "
      "{}\n",
      within, all.size(), dice_boards, all[all.size() / 2].share, all.back().share,
      all.back().name);
}

}  // namespace bench
