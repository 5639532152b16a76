#pragma once

#include "board.hpp"
#include "common/answers.hpp"
#include "common/list_options.hpp"
#include "plantable.hpp"
#include "sheets.hpp"

namespace boggle::commands::generate {

struct Request {
  static constexpr std::string_view summary = "Make boards and puzzles that meet your conditions";

  std::string format = "lines";
  sheets::Look look;
  Shape shape;
  Chance chance;
  std::optional<std::uint64_t> count;
  Order order;  // Less what the other fields hold.
  std::optional<WordList> spread;
  ListOptions reading;  // Of `spread`.
  std::vector<WordList> avoid;
  AnswerOptions answers;

  void declare(Fields& fields) {
    fields.choice("format", {"lines", "jsonl", "html"}, format,
                  "Default: lines. jsonl has the answers; html is to print");
    fields.add("title", types::text, look.options.title, "It heads each sheet, in html");
    look.declare(fields);
    shape.declare(fields, size_of_dice);
    chance.declare(fields);
    fields.number("count", count, "How many different boards (default 1)");
    fields.add("repeats", types::flag, order.repeats, "Independent rolls, which may repeat");
    fields.heading("Conditions");
    fields.number("min-words", order.words.min, "At least this many words");
    fields.number("max-words", order.words.max, "At most this many words");
    fields.number("min-points", order.points.min, "At least this many points");
    fields.number("max-points", order.points.max, "At most this many points");
    fields.number("min-longest", order.min_longest, "Some word has at least this many letters", 0,
                  1'000'000);
    fields.repeated("include", types::words, order.include, "Plant these words on each board");
    fields.add("spread", plantable::word_list, spread,
               "Plant each of these words on one of the boards");
    declare_list_options(fields, reading);
    fields.repeated("avoid", types::word_lists, avoid, "None of these words is on the board");
    fields.add("no-dead-tiles", types::flag, order.no_dead_tiles, "Some word uses each tile");
    fields.heading("A board that is just some words");
    fields.repeated("cover", types::words, order.cover, "Together they use every tile once");
    fields.add("spangram", types::text, order.spangram,
               "One more, which touches two opposite sides");
    fields.heading("Answers, for jsonl");
    answers.declare(fields);
  }
};

// It has answers if the format is jsonl.
inline void write_puzzle(Json& json, const Puzzle& puzzle, const std::optional<Answers>& answers) {
  json.object([&] {
    answers ? answers->write_keys(json, puzzle.board) : board::write_keys(json, puzzle.board);
    json.key("planted", puzzle.planted);
    if (puzzle.is_cover) json.key("cover", true);
  });
}

struct Result {
  std::vector<Puzzle> puzzles;
  std::vector<std::optional<Answers>> answers;  // By puzzle.
  std::optional<std::string> html;              // In their place.

  void write(Json& json) const {
    if (html) return json.value(*html);
    auto own = answers.begin();
    json.array(puzzles, [&](const Puzzle& puzzle) { write_puzzle(json, puzzle, *own++); });
  }
};

inline void tell_of_unlisted_words(const Order& order, Context& context) {
  const Dictionary& dictionary = context.game().dictionary();
  // Nobody scores a word search.
  const auto needs_no_notice = [&](const std::string& word) {
    return dictionary.contains(word) ||
           (context.game().rules().straight && dictionary.left_out_by(word) != LeftOut::clean);
  };
  for (const std::string& word : order.include) {
    if (needs_no_notice(word)) continue;
    const LeftOut reason = dictionary.left_out_by(word);
    context.tell(reason == LeftOut::clean        ? say::planted_rude_word(word)
                 : reason == LeftOut::vocabulary ? say::planted_rare_word(word)
                                                 : say::unlisted_word(word));
  }
  std::vector<Message> unlisted;
  for (const std::string& word : order.spread) {
    if (needs_no_notice(word)) continue;
    if (dictionary.left_out_by(word) == LeftOut::clean) {
      context.tell(say::planted_rude_word(word));
    } else if (unlisted.size() <= 10) {
      unlisted.push_back(unlisted.size() < 10 ? Message(word) : say::and_more());
    }
  }
  if (!unlisted.empty()) context.tell(say::unlisted_words(unlisted));
}

inline void load_lists(const Request& request, Order& order, Context& context) {
  const Language language = context.game().language();
  if (!request.avoid.empty()) {
    DictionaryBuilder builder({language, true, order.on_notice});
    context.read(request.avoid, "avoid",
                 [&](auto& list, std::string_view name) { builder.add(list, name); });
    order.avoid = builder.build();
    if (order.avoid->language() != language)
      throw Error(say::pack_has_other_language(order.avoid->language().code(), language.code()),
                  "avoid");
  }
  if (request.spread) order.spread = plantable::load(*request.spread, request.reading, context);
}

inline Order order_of(const Request& request, Context& context) {
  const Engine& game = context.game();
  Order order = request.order;
  order.count = request.count.value_or(1);
  order.few_boards = !request.count;
  order.dice = request.chance.load_dice(context);
  order.by_frequency = request.chance.by_frequency();
  order.on_notice = context.notice_handler();
  request.shape.give_to(order, context);
  context.load([&] { load_lists(request, order, context); });
  if (!game.unpinned_lists().empty() &&
      (order.depends_on(game.dictionary()) || game.rules().straight)) {
    for (const auto& [name, list] : game.unpinned_lists())
      context.tell(say::using_edition(list.pinned()));
  }
  order.seed = request.chance.seed_or_draw(context);
  tell_of_unlisted_words(order, context);
  return order;
}

// Is given each puzzle as it is made, which the result then lacks.
using PuzzleHandler = std::function<void(const Puzzle&, const std::optional<Answers>&)>;

inline Result run(const Request& request, Context& context, const PuzzleHandler& on_puzzle = {}) {
  if (request.format != "jsonl" && request.answers.are_given())
    throw Error(say::answers_need_jsonl());
  const Engine& game = context.game();
  const Order order = order_of(request, context);
  const bool prints = request.format == "html";
  const bool solves = request.format == "jsonl";
  const Size size =
      order.board_template ? order.board_template->size() : order.size.value_or(Size{});
  if (prints) check_sheet_limits(size, order.count);
  const SheetOptions look = request.look.load(context);

  Result result;
  bool lacks_answers = false;
  const auto take = [&](const Puzzle& puzzle) {
    std::optional<Answers> answers;
    if (solves) {
      const auto solve = [&](Solver& solver) {
        const SolveOptions& wanted = request.answers.wanted;
        return solver.solve(puzzle.board, wanted, context.control_for(size, wanted.tiles));
      };
      answers = request.answers.arrange(game.with_solver(solve), game.dictionary());
      lacks_answers = lacks_answers || !answers->solution.undecided.empty();
    }
    if (on_puzzle && !prints) return on_puzzle(puzzle, answers);
    result.puzzles.push_back(puzzle);
    result.answers.push_back(std::move(answers));
  };
  const Delivery delivery =
      generate_puzzles(game.dictionary(), game.rules(), order, take, context.control_for(size));
  if (prints)
    result.html = result.puzzles.empty() ? "" : sheets::print(result.puzzles, look, context).html;
  lacks_answers = lacks_answers || context.shortfall;
  if (delivery.complete && !lacks_answers) return result;

  const Message reason = delivery.reason.value_or(say::timeout());
  const Message made = order.spread.empty() || request.count
                           ? say::made_some_of(reason, delivery.count, order.count)
                           : say::made_some(reason, delivery.count);
  context.fall_short(delivery.reason ? Outcome::no : Outcome::stopped,
                     lacks_answers ? say::lacks_answers(made) : made);
  return result;
}

}  // namespace boggle::commands::generate
