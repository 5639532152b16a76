#pragma once

#include <algorithm>
#include <tuple>

#include "common/boards.hpp"
#include "common/json.hpp"

namespace boggle::commands::cover {

struct Request {
  static constexpr std::string_view summary = "Find words that use every tile once, as in Strands";

  OneBoard board;
  CoverOptions options;
  bool hint = false;

  void declare(Fields& fields) {
    board.declare(fields);
    fields.number("words", options.words, "Exactly this many words, with the spangram", 1);
    fields.repeated("known", types::words, options.known, "These words are in the answer");
    fields.add("clue", types::text, options.clue, "What the words are about, in English");
    fields.number("top", options.top, "How many covers (default 1)", 1, CoverOptions::max_top);
    fields.add("hint", types::flag, hint, "Show only the tiles of one more word");
  }
};

struct Hint {
  std::vector<Cell> tiles;  // Row by row, so that they do not give the spelling away.
  bool spangram = false;

  void write(Json& json) const {
    json.object([&] {
      json.key("tiles", tiles);
      json.key("spangram", spangram);
    });
  }
};

struct Result {
  Board board;
  std::vector<Cover> covers{};  // Empty where only a hint was asked for.
  std::optional<Hint> hint{};

  void write(Json& json) const {
    const auto write_word = [&](const CoverWord& word) {
      json.new_line();
      json.object([&] {
        json.key("word", word.text);
        json.key("path", word.path);
        json.key("spangram", word.spangram);
        if (word.known) json.key("known", true);
      });
    };
    const auto write_cover = [&](const Cover& cover) {
      json.object([&] { json.key("words", [&] { json.array(cover.words, write_word); }); });
    };
    json.object([&] {
      json.key("board", board);
      json.key("covers", [&] { json.array(covers, write_cover); });
      json.key("hint", hint);
    });
  }
};

// They are read once. A program that was copied without its data can do without.
inline std::optional<Associations> load_associations(const CoverOptions& options,
                                                     Context& context) try {
  if (context.game().language().code() != "en") return std::nullopt;
  static const auto associations = context.read_data_as<Associations>("en-associations.bin");
  return associations;
} catch (const Error& error) {
  const std::string code = error.message().code();
  if (!options.clue.empty() || (code != "no-data-file" && code != "needs-import")) throw;
  context.tell(say::lacks_associations(error.message().text()));
  return std::nullopt;
}

inline Hint hint_at(const CoverWord& word) {
  Hint hint{word.path, word.spangram};
  std::sort(hint.tiles.begin(), hint.tiles.end(),
            [](Cell a, Cell b) { return std::tie(a.row, a.column) < std::tie(b.row, b.column); });
  return hint;
}

inline Result run(const Request& request, Context& context) {
  Result result{request.board.load(context)};
  CoverOptions options = request.options;
  options.on_notice = context.notice_handler();
  options.associations = load_associations(options, context);
  Covers covers = context.game().with_solver(
      [&](Solver& solver) { return find_covers(solver, result.board, options, context.control); });
  if (covers.stopped)
    context.fall_short(Outcome::stopped,
                       covers.best.empty() ? say::no_cover_yet() : say::cover_stopped());
  if (covers.reason) {
    context.tell(*covers.reason);
    context.outcome = Outcome::no;
  }
  if (covers.hint) result.hint = hint_at(covers.best[0].words[*covers.hint]);
  if (request.hint && !covers.hint && !covers.best.empty()) context.tell(say::nothing_to_hint());
  if (!request.hint) result.covers = std::move(covers.best);
  return result;
}

}  // namespace boggle::commands::cover
