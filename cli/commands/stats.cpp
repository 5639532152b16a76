#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "files.hpp"
#include "inputs.hpp"
#include "json/files.hpp"
#include "json/making.hpp"
#include "json/writer.hpp"
#include "layout.hpp"
#include "messages.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

double percent(std::uint64_t part, std::uint64_t whole) {
  return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

std::string range_of(const boggle::Distribution::Bin& bin) {
  return bin.from == bin.to ? std::to_string(bin.from) : fmt::format("{}-{}", bin.from, bin.to);
}

std::string described(std::string_view name, const boggle::Distribution& values,
                      std::uint64_t boards) {
  std::string text = fmt::format(
      "\n{}: mean {:.1f}, median {}, from {} to {}, standard deviation {:.1f}\n  percentiles",
      styled(name, Style::cyan), values.mean, values.median(), values.min, values.max,
      values.standard_deviation());
  for (const int share : {1, 10, 25, 75, 90, 99})
    text += fmt::format("  {}%: {}", share, values.percentile(share));
  text += '\n';
  const auto bins = values.histogram();
  std::size_t label_width = 0;
  std::uint64_t tallest = 0;
  for (const auto& bin : bins) {
    label_width = std::max(label_width, range_of(bin).size());
    tallest = std::max(tallest, bin.boards);
  }
  const int room =
      std::clamp(columns_of(Channel::output) - static_cast<int>(label_width) - 13, 10, 60);
  for (const auto& bin : bins) {
    const auto length =
        static_cast<std::size_t>(std::lround(percent(bin.boards, tallest) * room / 100));
    text +=
        fmt::format("  {:>{}} {:>5.1f}%{}{}\n", range_of(bin), label_width,
                    percent(bin.boards, boards), length > 0 ? " " : "", std::string(length, '#'));
  }
  return text;
}

void print_text(const boggle::Statistics& statistics) {
  print(styled(counted(static_cast<std::int64_t>(statistics.boards), "board"), Style::bold) + "\n");
  if (!statistics.best) return;
  print(described("Points", statistics.points, statistics.boards));
  print(described("Words", statistics.words, statistics.boards));
  const auto& [board, score] = *statistics.best;
  print(fmt::format("\n{}: {}, {}\n  {}\n", styled("Best board", Style::cyan),
                    counted(score.points, "point"),
                    counted(static_cast<std::int64_t>(score.words), "word"), board.to_string()));
  if (statistics.likeliest.empty()) return;
  print("\n" + styled("Likeliest words", Style::cyan) +
        ", and the share of boards that have them\n");
  std::vector<Panel> panels;
  panels.reserve(statistics.likeliest.size());
  for (const auto& [word, boards] : statistics.likeliest)
    panels.push_back(
        {Snippet(fmt::format("{} {:.3g}%", word, percent(boards, statistics.boards)))});
  print_side_by_side(panels);
}

class Stats : public Command {
 public:
  Description describe() override {
    Description stats{
        "stats",
        "Describe many boards: those of a file, or rolls",
        {"boggle stats --count 100000 --dice original",
         "boggle generate --count 1000 --min-words 200 | boggle stats --format json"}};
    bindings::Options& options = stats.options;
    input_.declare(stats);
    rolls_.declare(options);
    options.number("top", top_, "How many of the likeliest words (default 10; 0 is all)");
    options.choice("format", {"text", "json"}, format_, "Default: text");
    settings_.declare(options);
    effort_.declare(options);
    return stats;
  }

  Exit run() override {
    if (rolls_.count && !input_.path().empty())
      throw boggle::Error("give a file of boards or --count, but not both");
    if (!rolls_.count && (!rolls_.dice.dice.empty() || rolls_.dice.seed))
      throw boggle::Error("--dice and --seed are for rolls; say how many with --count");
    if (!rolls_.count && input_.path().empty() && is_terminal(Channel::input))
      throw boggle::Error("give a file of boards, or --count N to roll some");
    const boggle::Rules rules = settings_.load_rules(host());
    const boggle::Dictionary dictionary = settings_.words.load(host());
    boggle::Statistics statistics =
        rolls_.count ? of_rolls(dictionary, rules) : of_input(dictionary, rules);
    if (top_ > 0 && top_ < statistics.likeliest.size()) statistics.likeliest.resize(top_);
    format_ == "json" ? print(bindings::JsonWriter({}).statistics(statistics))
                      : print_text(statistics);
    if (statistics.complete) return Exit::done;
    tell("timeout; the figures are of the " +
         counted(static_cast<std::int64_t>(statistics.boards), "finished board"));
    return Exit::timeout;
  }

 private:
  boggle::Statistics of_rolls(const boggle::Dictionary& dictionary,
                              const boggle::Rules& rules) const {
    const boggle::Rolls rolls = rolls_.load(host(), dictionary.language());
    StatusLine status;
    return boggle::describe_rolls(dictionary, rules, rolls, effort_.control,
                                  [&](std::uint64_t boards, std::uint64_t) {
                                    status.show_progress(percent(boards, rolls.count) / 100);
                                  });
  }

  boggle::Statistics of_input(const boggle::Dictionary& dictionary,
                              const boggle::Rules& rules) const {
    InputFile input(input_.path());
    std::error_code no_size;
    const std::uint64_t size =
        std::filesystem::file_size(bindings::path_of(input_.path()), no_size);
    StatusLine status;
    // A pipe has no size, and a compressed file outgrows its own.
    const auto on_progress = [&](std::uint64_t boards, std::uint64_t bytes) {
      no_size || bytes > size ? status.show(counted(static_cast<std::int64_t>(boards), "board"))
                              : status.show_progress(percent(bytes, size) / 100);
    };
    return boggle::describe_boards(input.stream(), dictionary, rules, rolls_.dice.size,
                                   {input.name(), effort_.control, tell, tell_hint}, on_progress);
  }

  StreamInput input_;
  bindings::RollSettings rolls_;
  std::size_t top_ = 10;
  std::string format_ = "text";
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> stats_command() { return std::make_unique<Stats>(); }

}  // namespace cli
