#include "common/boards.hpp"

#include <algorithm>
#include <random>
#include <set>

#include "common/pictures.hpp"
#include "text/strings.hpp"

namespace boggle::commands {
namespace {

BoardOptions board_options(std::optional<Size> size, Context& context) {
  BoardOptions options = context.game().rules().board_options(context.game().language());
  options.size = size;
  options.on_notice = context.notice_handler();
  return options;
}

// A null is a hole.
std::vector<std::string> read_tiles(const Value& row) {
  std::vector<std::string> tiles;
  for (const Value& tile : row.list()) tiles.push_back(tile.is_null() ? "" : tile.text());
  return tiles;
}

void tell_of_worthless_letters(const Board& board, Context& context) {
  const LetterValues& values = context.game().rules().values;
  if (values.empty()) return;
  std::set<std::string> letters;
  for (int row = 0; row < std::min(board.size().rows, 100); ++row) {
    for (int column = 0; column < std::min(board.size().columns, 100); ++column) {
      const std::string tile = board.tile({row, column});
      const bool is_letter = display_width(tile) == 1 && tile != "?" && tile != ".";
      if (is_letter && !board.value({row, column}) && !values.contains(tile)) letters.insert(tile);
    }
  }
  if (!letters.empty()) context.tell(say::worthless_letters(letters));
}

// Each die is a list of its faces, or is written as on a line of a file.
Dice read_dice(const Value::List& given, Language language) {
  Dice dice;
  for (const Value& die : given) {
    if (const auto* const line = die.as<std::string>()) {
      for (auto& faces : Dice::parse(*line, language).faces) dice.faces.push_back(std::move(faces));
    } else {
      if (die.list().empty()) throw Error(say::faceless_die());
      if (die.list().size() > Dice::max_faces) throw Error(say::too_many_dice());
      const Board row = Board::from_tiles({read_tiles(die)}, {language});
      std::vector<std::string>& faces = dice.faces.emplace_back();
      for (int face = 0; face < row.size().columns; ++face) {
        faces.push_back(row.tile({0, face}));
        if (row.marked_tile({0, face}) != faces.back()) throw Error(say::bonus_on_die());
      }
    }
    if (dice.faces.size() > Dice::max_dice) throw Error(say::too_many_dice());
  }
  if (dice.faces.empty()) throw Error(say::no_dice());
  return dice;
}

}  // namespace

Board read_board(const Value& given, std::optional<Size> size, Context& context) {
  if (const auto* const board = given.as<const Board*>()) return **board;
  if (const auto* const text = given.as<std::string>())
    return Board::parse(*text, board_options(size, context));
  if (const auto* const rows = given.as<Value::List>()) {
    if (!rows->empty() && rows->front().as<std::string>() != nullptr)
      return Board::from_rows(read_trimmed_texts(given), board_options(size, context));
    return Board::from_tiles(read_each<read_tiles>(given), board_options(size, context));
  }
  if (given.find("doubtful") != nullptr && given.find("text") != nullptr)
    return for_game(Board::parse(given.find("text")->text(), {.q = QTile::plain}),
                    board_options(size, context));
  for (const char* const key : {"text", "tiles"}) {
    if (const Value* const inner = given.find(key)) return read_board(*inner, size, context);
  }
  given.refuse(say::some_board());
}

GivenBoards::GivenBoards(const Value& list, std::optional<Size> size, Context& context) {
  for (const Value& given : list.list()) {
    try {
      if (const auto* const text = given.as<std::string>()) {
        all_.emplace_back(std::string_view(*text));
      } else {
        all_.emplace_back(&read_.emplace_back(read_board(given, size, context)));
      }
    } catch (const Error& error) {
      throw error.at(detail::concat("boards[", all_.size(), "]"));
    }
  }
}

void OneBoard::declare(Fields& fields) {
  fields.add("board", types::board, given, "Such as pers/latg/sine/ters").given =
      Field::Given::as_operand;
  fields.add("file", types::file, file, "Read the board from a file of text, or a picture");
  fields.add("size", types::size, size, "Rows by columns, for a picture or for one run of tiles");
  fields.add("corners", types::corners, corners, "Those of the grid in the picture, as for scan");
}

Board OneBoard::load(Context& context) const {
  if (given.is_null() != file.is_given())
    throw Error(given.is_null() ? say::needs_board() : say::board_and_file());
  if (!corners.is_null() && !file.is_given()) throw Error(say::corners_without_picture());
  Board board;
  if (given.is_null()) {
    const auto read = [&](std::istream& input, std::string_view name) {
#ifdef __EMSCRIPTEN__  // Another module reads pictures, once this one has refused one.
      board = Board::read(input, name, board_options(size, context));
      if (!corners.is_null()) throw Error(say::corners_without_picture(), name);
#else
      board = read_board_or_picture(input, name, board_options(size, context), corners, context);
#endif
    };
    context.load([&] { context.read(file, read); });
  } else {
    board = read_board(given, size, context);
  }
  if (given.as<const Board*>() == nullptr) tell_of_worthless_letters(board, context);
  return board;
}

void Shape::declare(Fields& fields, std::string_view size_help, std::string_view template_help) {
  fields.add("size", types::size, size, size_help);
  fields.add("template", types::board, board_template, template_help);
}

void Chance::declare(Fields& fields, std::string_view dice_help) {
  static constexpr Type<Value> type = {{"DiceInput", "NAME|FILE"}, as_given};
  auto names = Dice::names();
  names.emplace_back("frequency");
  fields.add("dice", type, dice, dice_help).offer(names);
  fields.add("seed", types::seed, seed, "A number or any text. It gives the same boards again");
}

std::optional<Dice> Chance::load_dice(Context& context) const {
  if (dice.is_null() || by_frequency()) return std::nullopt;
  const Language language = context.game().language();
  if (const auto* const list = dice.as<Value::List>()) return read_dice(*list, language);
  if (const auto* const name = dice.as<std::string>()) {
    const auto names = Dice::names();
    const bool could_be_file =
        *name == "-" || name->find_first_of("/.") != std::string::npos || context.has_file(*name);
    if (!could_be_file || std::count(names.begin(), names.end(), *name) > 0)
      return Dice::named(*name, language);
  }
  Dice read;
  context.read(read_file(dice), [&](std::istream& file, std::string_view name) {
    read = Dice::read(file, name, language, context.notice_handler());
  });
  return read;
}

std::uint64_t Chance::seed_or_draw(Context& context) const {
  if (seed) return *seed;
  const std::uint64_t drawn = std::random_device()();
  context.tell(say::drew_seed(drawn));
  return drawn;
}

}  // namespace boggle::commands
