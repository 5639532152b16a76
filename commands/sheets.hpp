#pragma once

#include <chrono>

#include "common/boards.hpp"
#include "common/json.hpp"
#include "define.hpp"

namespace boggle::commands::sheets {

// What a sheet shows of its planted words.
struct Look {
  SheetOptions options;
  bool has_clues = false;

  void declare(Fields& fields) {
    fields.add("word-bank", types::flag, options.word_bank, "A sheet lists its planted words");
    fields.add("clues", types::flag, has_clues, "A sheet has their definitions as clues");
  }

  SheetOptions load(Context& context) const {
    if (has_clues && options.word_bank) throw Error(say::bank_or_clues());
    SheetOptions loaded = options;
    if (has_clues) loaded.clues = define::load(context.game().language(), context);
    loaded.on_notice = context.notice_handler();
    return loaded;
  }
};

struct Request {
  static constexpr std::string_view summary = "Put puzzles and their answers on a page to print";

  Value puzzles{Value::List()};
  Look look;

  void declare(Fields& fields) {
    fields.add("puzzles", types::boards, puzzles, "Boards, or the puzzles that generate gave");
    fields.add("title", {"Text", "TEXT"}, "It heads each sheet",
               [this](const Value& value) { look.options.title = value.text(); });
    look.declare(fields);
  }
};

struct Result {
  std::string html;

  void write(Json& json) const { json.value(html); }
};

inline Result print(const std::vector<Puzzle>& puzzles, const SheetOptions& options,
                    Context& context) {
  // The puzzles that were made before a timeout are still worth printing.
  Control control = context.control;
  if (control.stopped())
    control.deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
  Sheets sheets = context.game().with_solver(
      [&](Solver& solver) { return make_sheets(solver, puzzles, options, control); });
  if (sheets.puzzles < puzzles.size())
    context.fall_short(Outcome::stopped, say::sheets_lack_answers(sheets.puzzles));
  return {std::move(sheets.html)};
}

inline bool is_set(const Value& map, std::string_view key) {
  const Value* const flag = map.find(key);
  return flag != nullptr && !flag->is_null() && types::flag.read(*flag);
}

inline PlantedWord read_planted(const Value& value) {
  if (value.find("word") == nullptr || value.find("path") == nullptr)
    value.refuse(say::some_planted_word());
  return {value.find("word")->text(), read_path(*value.find("path")), is_set(value, "spangram")};
}

inline Result run(const Request& request, Context& context) {
  std::vector<Puzzle> puzzles;
  for (const Value& given : request.puzzles.list()) {
    puzzles.push_back({read_board(given, {}, context), {}, is_set(given, "cover")});
    if (const Value* const planted = given.find("planted"))
      puzzles.back().planted = read_each<read_planted>(*planted);
  }
  return print(puzzles, request.look.load(context), context);
}

}  // namespace boggle::commands::sheets
