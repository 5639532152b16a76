#pragma once

#include <algorithm>
#include <set>

#include "common/boards.hpp"
#include "common/json.hpp"
#include "common/list_options.hpp"

namespace boggle::commands::check {

// A player's words. Without a name, the file is written as on a command line.
struct Sheet {
  std::optional<std::string> name;
  WordList list;
};

// A map has each player's list, or text, or file.
inline std::vector<Sheet> read_sheets(const Value& value) {
  std::vector<Sheet> sheets;
  if (value.as<Value::Map>() == nullptr) {
    for (File& file : types::files.read(value)) sheets.push_back({{}, {std::move(file)}});
    return sheets;
  }
  for (const auto& [name, words] : value.map()) {
    const auto* const text = words.as<std::string>();
    sheets.push_back({name, text != nullptr ? WordList{{name, *text}} : read_word_list(words)});
  }
  return sheets;
}

struct Request {
  static constexpr std::string_view summary = "Rule on words, or settle a game between players";

  OneBoard board;
  std::optional<std::vector<std::string>> words;
  std::optional<std::vector<Path>> paths;
  std::optional<std::vector<Sheet>> sheets;
  ListOptions reading;
  bool any_word = false;
  std::optional<std::size_t> top;

  void declare(Fields& fields) {
    static constexpr Type<std::vector<Sheet>> players = {
        {"PlayersInput", "[NAME=]FILE", Takes::several_values}, read_sheets};
    board.declare(fields);
    fields.repeated("word", types::words, words, "Words to rule on");
    fields.repeated("path", types::paths, paths, "A traced path to rule on");
    fields.repeated("player", players, sheets, "Each player's words");
    declare_list_options(fields, reading);
    fields.add("any-word", types::flag, any_word, "Rule on the board alone, for names and phrases");
    fields.number("top", top, "How many missed words to keep (default: all, but 10 in text)");
  }
};

struct Result {
  Engine engine;
  Board board;
  std::vector<Ruling> rulings{};
  std::optional<GameResult> game{};  // In their place.

  Points points() const {
    Points sum = 0;
    for (const Ruling& ruling : rulings) sum += ruling.points;
    return sum;
  }

  void write(Json& json) const {
    json.object([&] { game ? write_game(json, *game) : write_rulings(json, points(), rulings); });
  }

  void write_rulings(Json& json, Points total, const std::vector<Ruling>& own) const {
    const auto write_ruling = [&](const Ruling& ruling) {
      json.new_line();
      json.object([&] {
        json.key("word", ruling.entry);
        json.key("verdict", name_of(ruling.verdict));
        json.key("points", ruling.points);
        json.key("path", ruling.path);
        if (ruling.left_out_by != LeftOut::no) json.key("left_out_by", name_of(ruling.left_out_by));
        json.key("reason", reason_for(ruling, engine.rules()));
      });
    };
    json.key("points", total);
    json.key("words", [&] { json.array(own, write_ruling); });
  }

  void write_game(Json& json, const GameResult& own) const {
    const auto write_player = [&](const PlayerResult& player) {
      json.new_line();
      json.object([&] {
        json.key("name", player.name);
        write_rulings(json, player.points, player.rulings);
      });
    };
    json.key("players", [&] { json.array(own.players, write_player); });
    json.key("winners", [&] {
      json.array(own.winners, [&](std::size_t winner) { json.value(own.players[winner].name); });
    });
    json.key("missed",
             [&] { write_words(json, own.missed.words, engine.dictionary().marks_common()); });
    json.key("undecided", own.undecided);
  }
};

// "North=words.txt", or "north.txt" for a player called north.
inline Sheet named(const std::string& given, const Context& context) {
  const std::size_t equals = given.find('=');
  if (equals != std::string::npos &&
      (context.has_file(given.substr(equals + 1)) || !context.has_file(given))) {
    if (equals == 0 || equals + 1 == given.size()) throw Error(say::not_a_player(given));
    return {given.substr(0, equals), {{given.substr(equals + 1)}}};
  }
  std::string name = given.substr(given.find_last_of("/\\") + 1);
  if (name.size() > 3 && name.ends_with(".gz")) name.resize(name.size() - 3);
  if (name.rfind('.') > 0) name = name.substr(0, name.rfind('.'));
  return {given == "-" ? "Player" : name, {{given}}};
}

inline std::vector<Player> load_players(const std::vector<Sheet>& sheets,
                                        const ListOptions& reading, Context& context) {
  if (sheets.empty()) throw Error(say::no_players());
  std::vector<Player> players;
  std::set<std::string> names;
  for (const Sheet& given : sheets) {
    const Sheet sheet = given.name ? given : named(given.list.file.name, context);
    const std::string name = sheet.name.value_or("");
    if (!names.insert(name).second)
      throw Error(given.name ? say::same_name(name) : say::same_file_name(name));
    if (sheet.list.words) {
      players.push_back({name, *sheet.list.words});
      continue;
    }
    context.read(sheet.list.file, [&](std::istream& input, std::string_view source) {
      players.push_back(Player::read(name, input, source, context.notice_handler(),
                                     context.game().language(), reading));
    });
  }
  return players;
}

inline Result run(const Request& request, Context& context) {
  const std::array claims = {request.words.has_value(), request.paths.has_value(),
                             request.sheets.has_value()};
  if (std::count(claims.begin(), claims.end(), true) != 1)
    throw Error(say::check_needs_one_claim());
  Result result{context.game(), request.board.load(context)};
  if (request.sheets) {
    std::vector<Player> players;
    context.load([&] { players = load_players(*request.sheets, request.reading, context); });
    GameResult& game = result.game.emplace(result.engine.with_solver([&](Solver& solver) {
      const Control control = context.control_for(result.board.size());
      return request.any_word ? judge_game(solver, result.board, players, AnyWord(), control)
                              : judge_game(solver, result.board, players, control);
    }));
    if (request.top && *request.top < game.missed.words.size())
      game.missed.words.resize(*request.top);
    context.fall_short_of(game.undecided);
    return result;
  }
  const auto rule = [&](Solver& solver, auto... any) {
    return request.words
               ? check_words(solver, result.board, *request.words, any..., context.control)
               : check_paths(solver, result.board, *request.paths, any...);
  };
  result.rulings = result.engine.with_solver(
      [&](Solver& solver) { return request.any_word ? rule(solver, AnyWord()) : rule(solver); });
  std::vector<std::string> undecided;
  for (const Ruling& ruling : result.rulings) {
    if (ruling.verdict != Verdict::ok) context.outcome = Outcome::no;
    if (ruling.verdict == Verdict::undecided) undecided.push_back(ruling.entry);
  }
  context.fall_short_of(undecided);
  return result;
}

}  // namespace boggle::commands::check
