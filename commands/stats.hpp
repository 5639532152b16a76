#pragma once

#include <algorithm>

#include "common/boards.hpp"
#include "common/json.hpp"

namespace boggle::commands::stats {

struct Request {
  static constexpr std::string_view summary = "Describe many boards: those of a file, or rolls";

  File file;
  Value boards;
  std::optional<std::uint64_t> count;
  std::optional<Size> size;
  Chance chance;
  std::size_t top = 10;

  void declare(Fields& fields) {
    fields.add("file", types::file, file, "A board on each line").given = Field::Given::as_operand;
    fields.add("boards", types::boards, boards, "The boards themselves").given =
        Field::Given::never;
    fields.number("count", count, "Roll this many boards, and read none", 1);
    fields.add("size", types::size, size, size_of_dice);
    chance.declare(fields);
    fields.number("top", top, "How many of the likeliest words to keep; 0 is all");
  }
};

inline void write_distribution(Json& json, const Distribution& values) {
  const auto write_percentiles = [&] {
    for (const int percent : {1, 5, 10, 25, 50, 75, 90, 95, 99})
      json.key(std::to_string(percent), values.percentile(percent));
  };
  const auto write_bin = [&](const Distribution::Bin& bin) {
    json.object([&] {
      json.key("from", bin.from);
      json.key("to", bin.to);
      json.key("boards", bin.boards);
    });
  };
  json.object([&] {
    json.key("mean", values.mean);
    json.key("median", values.median());
    json.key("min", values.min);
    json.key("max", values.max);
    json.key("standard_deviation", values.standard_deviation());
    json.key("percentiles", [&] { json.object(write_percentiles); });
    json.key("histogram", [&] { json.array(values.histogram(), write_bin); });
  });
}

struct Result : Statistics {
  void write(Json& json) const {
    const auto write_word = [&](const WordFrequency& word) {
      json.new_line();
      json.object([&] {
        json.key("word", word.word);
        json.key("boards", word.boards);
      });
    };
    json.object([&] {
      json.key("boards", boards);
      json.key("complete", complete);
      json.key(
          "points", [&] { write_distribution(json, points); }, true);
      json.key(
          "words", [&] { write_distribution(json, words); }, true);
      json.key("best", best, true);
      json.key("likeliest", [&] { json.array(likeliest, write_word); });
    });
  }
};

inline Statistics survey(const Request& request, Context& context) {
  const Dictionary& dictionary = context.game().dictionary();
  const Rules& rules = context.game().rules();
  const auto report = [&](std::uint64_t boards, std::uint64_t bytes) {
    Progress progress{.boards = boards, .bytes = bytes};
    if (request.count)
      progress.share = static_cast<double>(boards) / static_cast<double>(*request.count);
    context.report(progress);
  };
  if (request.count) {
    const Chance& chance = request.chance;
    const Rolls rolls{chance.seed_or_draw(context), *request.count, request.size,
                      chance.load_dice(context), chance.by_frequency()};
    return describe_rolls(dictionary, rules, rolls, context.control, report);
  }
  if (!request.boards.is_null()) {
    const GivenBoards boards(request.boards, request.size, context);
    return describe_boards(boards.all(), dictionary, rules, request.size,
                           context.stream_options("boards"), report);
  }
  Statistics statistics;
  context.read(request.file, [&](std::istream& input, std::string_view name) {
    statistics = describe_boards(input, dictionary, rules, request.size,
                                 context.stream_options(name), report);
  });
  return statistics;
}

inline Result run(const Request& request, Context& context) {
  if (!request.count && (!request.chance.dice.is_null() || request.chance.seed))
    throw Error(say::dice_need_count());
  const std::array inputs = {request.file.is_given(), !request.boards.is_null(),
                             request.count.has_value()};
  if (std::count(inputs.begin(), inputs.end(), true) != 1)
    throw Error(say::stats_needs_one_input());
  Result result{survey(request, context)};
  if (request.top > 0 && request.top < result.likeliest.size())
    result.likeliest.resize(request.top);
  if (!result.complete)
    context.fall_short(Outcome::stopped, say::figures_incomplete(result.boards));
  return result;
}

}  // namespace boggle::commands::stats
