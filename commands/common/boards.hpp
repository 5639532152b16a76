#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/context.hpp"

// The boards that a request gives, and those that it asks to have made.
namespace boggle::commands {

// Of text, of rows, of rows of tiles, or of a map that has one of those under "text" or "tiles".
// The result of `scan` is such a map.
Board read_board(const Value& given, std::optional<Size> size, Context& context);

// A list of boards as the library takes them. It points into the list.
class GivenBoards {
 public:
  GivenBoards(const Value& list, std::optional<Size> size, Context& context);
  const std::vector<GivenBoard>& all() const { return all_; }

 private:
  std::list<Board> read_;
  std::vector<GivenBoard> all_;
};

struct OneBoard {
  Value given;
  File file;
  std::optional<Size> size;
  Value corners{};

  void declare(Fields& fields);
  Board load(Context& context) const;
};

// The shape of new boards.
struct Shape {
  std::optional<Size> size;
  Value board_template;

  void declare(Fields& fields, std::string_view size_help,
               std::string_view template_help = "Its letters, holes and bonuses stay; ? is free");

  // `job` is an Order, a Quest or a Question.
  template <class Job>
  void give_to(Job& job, Context& context) const {
    job.size = size;
    if (!board_template.is_null()) job.board_template = read_board(board_template, size, context);
  }
};

// Where the letters of new boards come from.
struct Chance {
  Value dice;
  std::optional<std::uint64_t> seed;

  void declare(Fields& fields, std::string_view dice_help = "The dice to roll");
  bool by_frequency() const {
    return dice.as<std::string>() != nullptr && dice.text() == "frequency";
  }
  std::optional<Dice> load_dice(Context& context) const;
  // Tells of one that it draws.
  std::uint64_t seed_or_draw(Context& context) const;
};

inline constexpr std::string_view size_of_dice =
    "Rows by columns (default: what the dice fill, or 4x4)";

}  // namespace boggle::commands
