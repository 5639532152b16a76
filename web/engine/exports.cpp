// The page's way into the library: a request in JSON, and an answer in JSON.
// web/src/protocol.ts has their types.

#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "boggle/boggle.hpp"
#include "json.hpp"

namespace {

using nlohmann::json;

std::string text_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json view_of(const boggle::Board& board) {
  json tiles = json::array();
  for (int row = 0; row < board.size().rows; ++row) {
    json& line = tiles.emplace_back(json::array());
    for (int column = 0; column < board.size().columns; ++column)
      line.push_back(board.tile({row, column}));
  }
  return {{"text", board.to_string()}, {"tiles", std::move(tiles)}};
}

class Backend {
 public:
  // The user's own word list, or empty for the built-in one.
  char* list_buffer(std::size_t size) {
    list_.assign(size, '\0');
    solver_.reset();
    return list_.data();
  }

  std::string answer(const json& request) {
    const auto kind = request.at("kind").get<std::string>();
    if (kind == "choices")
      return text_of({{"rules", boggle::Rules::names()}, {"languages", boggle::Language::codes()}});
    const json& settings = request.at("settings");
    const auto language = boggle::Language::named(settings.at("language").get<std::string>());
    const auto board = [&] {
      return boggle::Board::parse(request.at("board").get<std::string>(), {language});
    };
    if (kind == "parse") return text_of(view_of(board()));

    boggle::Solver& solver = solver_for(settings, language);
    if (kind == "solve") return solve(solver, board(), request);
    if (kind == "check") {
      return cli::JsonWriter().rulings(
          boggle::check_words(solver, board(), {request.at("word").get<std::string>()}));
    }
    if (kind == "roll") return roll(solver, request);
    return text_of({{"words", solver.dictionary().size()},
                    {"notices", notices_},
                    {"minLength", solver.rules().min_length}});
  }

 private:
  boggle::Solver& solver_for(const json& settings, boggle::Language language) {
    if (solver_ && settings.dump() == settings_) return *solver_;
    const auto vocabulary = settings.at("vocabulary").get<std::string>();
    const bool same_words = solver_ && language == solver_->dictionary().language() &&
                            (!list_.empty() || vocabulary == vocabulary_);
    boggle::Rules rules = boggle::Rules::named(settings.at("rules").get<std::string>());
    if (!settings.at("minLength").is_null()) rules.min_length = settings.at("minLength").get<int>();
    rules.wrap = settings.at("wrap").get<bool>();
    rules.diagonals = settings.at("diagonals").get<bool>();
    solver_ =
        boggle::Solver(same_words ? solver_->dictionary() : load(vocabulary, language), rules);
    settings_ = settings.dump();
    vocabulary_ = vocabulary;
    return *solver_;
  }

  boggle::Dictionary load(const std::string& name, boggle::Language language) {
    notices_.clear();
    boggle::DictionaryBuilder builder(
        {language, false, [this](const std::string& text) { notices_.push_back(text); }});
    if (!list_.empty()) {
      std::istringstream list(list_);
      return builder.add(list, "Your list").build();
    }
    using boggle::Vocabulary;
    return builder
        .add_builtin(name == "common"     ? Vocabulary::common
                     : name == "standard" ? Vocabulary::standard
                                          : Vocabulary::all)
        .build();
  }

  std::string solve(boggle::Solver& solver, const boggle::Board& board, const json& request) const {
    boggle::SolveOptions options;
    if (const json& cell = request.at("through"); !cell.is_null()) {
      options.through = boggle::Cell{cell.at(0).get<int>(), cell.at(1).get<int>()};
    }
    const boggle::Solution solution = solver.solve(board, options);
    return cli::JsonWriter().solution(board, solution, solution.words.size(), list_.empty());
  }

  static std::string roll(const boggle::Solver& solver, const json& request) {
    boggle::Order order;
    order.seed = std::stoull(request.at("seed").get<std::string>());
    order.size = boggle::Size{request.at("rows").get<int>(), request.at("columns").get<int>()};
    order.words.min = request.at("minWords").get<std::int64_t>();
    if (!request.at("maxWords").is_null())
      order.words.max = request.at("maxWords").get<std::int64_t>();
    std::string rolled;
    const auto delivery =
        boggle::generate(solver.dictionary(), solver.rules(), order,
                         [&](const boggle::Board& board) { rolled = text_of(view_of(board)); });
    if (delivery.count == 0) throw boggle::Error(delivery.unmet);
    return rolled;
  }

  std::string list_;
  std::vector<std::string> notices_;
  std::string settings_;  // Those of `solver_`.
  std::string vocabulary_;
  std::optional<boggle::Solver> solver_;
};

Backend& backend() {
  static Backend instance;
  return instance;
}

}  // namespace

// Returns room for a word list of `size` bytes, which the caller fills.
extern "C" char* boggle_list_buffer(std::size_t size) { return backend().list_buffer(size); }

// The answer lasts until the next call.
extern "C" const char* boggle_call(const char* request) {
  static std::string answer;
  try {
    answer = backend().answer(json::parse(request));
  } catch (const std::exception& error) {
    answer = text_of({{"error", error.what()}});
  }
  return answer.c_str();
}
