#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "common/files.hpp"
#include "files.hpp"
#include "layout.hpp"
#include "stats.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

double percent(std::uint64_t part, std::uint64_t whole) {
  return 100 * static_cast<double>(part) / static_cast<double>(whole);
}

std::string range_of(const Distribution::Bin& bin) {
  return bin.from == bin.to ? std::to_string(bin.from) : fmt::format("{}-{}", bin.from, bin.to);
}

std::string described(std::string_view name, const Distribution& values, std::uint64_t boards) {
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

void print_text(const Statistics& statistics) {
  print(styled(counted(statistics.boards, "board"), Style::bold) + "\n");
  if (!statistics.best) return;
  print(described("Points", statistics.points, statistics.boards));
  print(described("Words", statistics.words, statistics.boards));
  const auto& [board, score] = *statistics.best;
  print(fmt::format("\n{}: {}, {}\n  {}\n", styled("Best board", Style::cyan),
                    counted(score.points, "point"), counted(score.words, "word"),
                    board.to_string()));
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

class StatsView : public ViewOf<commands::stats::Request> {
 public:
  StatsView()
      : ViewOf({"boggle stats --count 100000 --dice original",
                "boggle generate --count 1000 --min-words 200 | boggle stats --format json"}) {}

  void declare(Fields& fields) override {
    request_.declare(fields);
    fields.choice("format", {"text", "json"}, format_, "Default: text");
  }

  void run(const Arguments& operands, Context& context) override {
    if (!operands.empty() || (!request_.count && !is_terminal(Channel::input)))
      request_.file = file_in(operands);
    const auto statistics = commands::stats::run(request_, context);
    format_ == "json" ? print_json(statistics) : print_text(statistics);
  }

  // A pipe has no size, and a compressed file outgrows its own.
  std::string status(const commands::Progress& progress) override {
    std::error_code no_size;
    const std::uint64_t size =
        std::filesystem::file_size(commands::path_of(request_.file.name), no_size);
    return View::status(no_size || progress.bytes > size
                            ? progress
                            : commands::Progress{percent(progress.bytes, size) / 100});
  }

 private:
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<View> stats_view() { return std::make_unique<StatsView>(); }

}  // namespace boggle::cli
