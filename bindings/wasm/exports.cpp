// The page's way into the library: a request in JSON, and an answer in JSON.
// web/src/engine/protocol.ts has their types.

#include <nlohmann/json.hpp>
#include <optional>
#include <sstream>

#include "json/settings.hpp"
#include "json/writer.hpp"

namespace {

using bindings::JsonWriter;
using nlohmann::json;

std::string text_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

// `values` has the options' names, and their values as text.
template <class Declared>
Declared read_options(const json& values) {
  Declared declared;
  bindings::Options options;
  declared.declare(options);
  for (const auto& item : values.items()) options.set(item.key(), item.value().get<std::string>());
  return declared;
}

std::string choices() {
  bindings::Settings settings;
  bindings::Options options;
  settings.declare(options);
  json all;
  for (const bindings::Option& option : options.all()) all[option.name] = option.choices;
  return text_of(all);
}

class Backend : public bindings::Host {
 public:
  // The user's own word list, or empty for the built-in one.
  char* list_buffer(std::size_t size) {
    list_.assign(size, '\0');
    solver_.reset();
    return list_.data();
  }

  std::string answer(const json& request) {
    const auto kind = request.at("kind").get<std::string>();
    if (kind == "choices") return choices();
    auto settings = read_options<bindings::Settings>(request.at("settings"));
    if (!list_.empty()) {
      settings.words.lists = {"Your list"};
      settings.words.vocabulary.clear();
    }
    const auto board = [&] {
      return boggle::Board::parse(
          request.at("board").get<std::string>(),
          settings.load_rules(*this).board_options(settings.words.language));
    };
    if (kind == "parse") return JsonWriter({}).board(board());

    boggle::Solver& solver = solver_for(settings);
    JsonWriter writer({.marks_common = solver.dictionary().marks_common()});
    if (kind == "solve") return solve(solver, board(), request.at("through"), writer);
    if (kind == "score") return score(solver, request.at("boards").get<std::string>());
    if (kind == "check") {
      const auto word = request.at("word").get<std::string>();
      return writer.rulings(boggle::check_words(solver, board(), {word}), solver.rules());
    }
    if (kind == "roll") return writer.board(roll(solver, request.at("order")));
    return text_of({{"words", solver.dictionary().size()},
                    {"notices", notices_},
                    {"vectorPath", boggle::vector_path()},
                    {"minLength", solver.rules().min_length}});
  }

  void open(const std::string& file, const Reader& read) override {
    std::istringstream list(list_);
    read(list, file);
  }
  bool exists(const std::string& /*file*/) override { return false; }
  void notify(const std::string& notice) override { notices_.push_back(notice); }
  std::string spell(std::string_view option, std::string_view /*value*/) const override {
    return option == "dict" ? "\"Your own word list\"" : std::string(option);
  }

 private:
  boggle::Solver& solver_for(const bindings::Settings& settings) {
    if (solver_ && settings == settings_) return *solver_;
    const bool same_words = solver_ && settings.words == settings_.words;
    if (!same_words) notices_.clear();
    solver_ = boggle::Solver(same_words ? solver_->dictionary() : settings.words.load(*this),
                             settings.load_rules(*this));
    settings_ = settings;
    return *solver_;
  }

  static std::string solve(boggle::Solver& solver, const boggle::Board& board, const json& through,
                           JsonWriter& writer) {
    boggle::SolveOptions options;
    if (!through.is_null()) {
      options.through = boggle::Cell{through.at(0).get<int>(), through.at(1).get<int>()};
    }
    const boggle::Solution solution = solver.solve(board, options);
    return writer.solution(board, solution, solution.words.size());
  }

  // A board a line, and likewise their scores.
  static std::string score(const boggle::Solver& solver, const std::string& boards) {
    std::istringstream input(boards);
    std::ostringstream output;
    boggle::score_stream(input, output, solver.dictionary(), solver.rules(), {});
    return text_of({{"scores", output.str()}});
  }

  boggle::Board roll(const boggle::Solver& solver, const json& options) {
    const std::size_t list_notices = notices_.size();
    const auto order = read_options<bindings::OrderSettings>(options).load(
        *this, settings_.words, solver.dictionary(), solver.rules());
    notices_.resize(list_notices);
    boggle::Board rolled;
    const auto delivery = boggle::generate(solver.dictionary(), solver.rules(), order,
                                           [&](const boggle::Board& board) { rolled = board; });
    if (delivery.count == 0) throw boggle::Error(delivery.unmet);
    return rolled;
  }

  std::string list_;
  std::vector<std::string> notices_;
  bindings::Settings settings_;  // Those of `solver_`.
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
  } catch (const boggle::Error& error) {
    answer = JsonWriter({}).error(error.what(), error.kind());
  } catch (const std::exception& error) {
    answer = JsonWriter({}).error(error.what(), boggle::Problem::other);
  }
  return answer.c_str();
}
