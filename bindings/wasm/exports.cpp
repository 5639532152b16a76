// What JavaScript calls. Each takes its arguments from the host, and gives it the result.

#include "choices.hpp"
#include "common/table.hpp"
#include "describe.hpp"
#include "score.hpp"
#include "wasm/call.hpp"
#include "wasm/host.hpp"

using namespace boggle;
using namespace boggle::commands;
using namespace boggle::wasm;

namespace {

// A handle to the engine, and its description.
void answer_with(Engine engine) {
  auto kept = std::make_unique<Engine>(std::move(engine));
  Json json;
  json.object([&] {
    json.key("handle", reinterpret_cast<std::uintptr_t>(kept.get()));
    json.key("description", describe::Result{*kept});
  });
  host::answer(json.text);
  std::ignore = kept.release();
}

void answer_with(const std::vector<Score>& scores) {
  std::vector<double> pairs;
  pairs.reserve(2 * scores.size());
  for (const Score& score : scores) {
    pairs.push_back(static_cast<double>(score.points));
    pairs.push_back(static_cast<double>(score.words));
  }
  host::answer_scores(pairs.data(), scores.size());
}

void answer_with(bool found) { host::answer(found ? "true" : "false"); }

}  // namespace

BOGGLE_EXPORT("about") void about() {
  serve(nullptr, [](Call& call) {
    Json json;
    json.object([&] {
      json.key("version", version());
      json.key("vectorPath", vector_path());
      json.key("choices", choices::run({}, call));
    });
    host::answer(json.text);
  });
}

BOGGLE_EXPORT("open") void open_engine() {
  serve(nullptr, [](Call& call) { answer_with(Engine::open(Call::take_request(), call)); });
}

BOGGLE_EXPORT("withRules") void with_rules(const Engine* engine) {
  serve(engine,
        [](Call& call) { answer_with(call.game().with_rules(Call::take_request(), call)); });
}

BOGGLE_EXPORT("close") void close_engine(const Engine* engine) { delete engine; }

BOGGLE_EXPORT("call") void call_command(const Engine* engine) {
  serve(engine, [](Call& call) {
    const std::string name = Call::take_text();
    Json json({}, true);
    commands::call(name, Call::take_request(), call, json);
    host::answer(json.text);
  });
}

// The rest are direct paths, for calls so short that JSON would take much of their time. Boards
// that are text come before the request, which has any others.

BOGGLE_EXPORT("score") void score_one(const Engine* engine) {
  serve(engine, [](Call& call) {
    OneBoard board;
    if (std::string text = Call::take_text(); !text.empty()) board.given = {std::move(text)};
    read_request(Call::take_request(), board, call);
    const Score score = score::one(board.load(call), call);
    host::answer_score(static_cast<double>(score.points), static_cast<double>(score.words));
  });
}

BOGGLE_EXPORT("scoreMany") void score_many_boards(const Engine* engine) {
  serve(engine, [](Call& call) {
    const std::string texts = Call::take_text();  // Each ends with a NUL.
    score::Request request;
    request.boards = {Value::List()};
    read_request(Call::take_request(), request, call);
    const GivenBoards others(request.boards, request.size, call);
    std::vector<GivenBoard> boards = others.all();
    for (std::string_view rest = texts; !rest.empty();)
      boards.emplace_back(detail::take_until(rest, '\0'));
    answer_with(score::many(boards, request.size, call));
  });
}

BOGGLE_EXPORT("hasWord") void has_word(const Engine* engine) {
  serve(engine,
        [](Call& call) { answer_with(call.game().dictionary().contains(Call::take_text())); });
}

BOGGLE_EXPORT("hasPrefix") void has_prefix(const Engine* engine) {
  serve(engine,
        [](Call& call) { answer_with(call.game().dictionary().has_prefix(Call::take_text())); });
}
