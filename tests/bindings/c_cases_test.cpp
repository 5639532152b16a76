// The C interface gives the program's answers. See README.md here.

#include <clocale>
#include <nlohmann/json.hpp>

#include "boggle/boggle.h"
#include "support/shell.hpp"

namespace c_cases {

using nlohmann::json;

void require(boggle_status status) {
  if (status != BOGGLE_OK) throw std::runtime_error(boggle_message());
}

std::string text_of(const json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::vector<const char*> pointers_to(const json& texts) {
  std::vector<const char*> pointers;
  for (const json& text : texts) pointers.push_back(text.get_ref<const std::string&>().c_str());
  return pointers;
}

std::shared_ptr<boggle_options> options_of(const json& test, const char* key) {
  boggle_options* options = nullptr;
  require(boggle_options_new(&options));
  std::shared_ptr<boggle_options> owned(options, boggle_options_free);
  const json files = test.value("files", json::object());
  for (const auto& file : files.items()) {
    const std::string bytes = file.value();
    require(boggle_options_add_file(options, file.key().c_str(), bytes.data(), bytes.size()));
  }
  const json given = test.value(key, json::object());
  for (const auto& option : given.items()) {
    const std::string& name = option.key();
    json values = option.value();
    if (name == "words") {
      require(boggle_options_add_words(options, pointers_to(values).data(), values.size()));
      continue;
    }
    if (name == "exclude" && values.is_array()) {
      // Only a request has words as data, so these are a file.
      std::string lines;
      for (const json& word : values) lines += text_of(word) + "\n";
      require(boggle_options_add_file(options, "excluded", lines.data(), lines.size()));
      values = "excluded";
    }
    if (name == "through") values = {values[0].get<int>() + 1, values[1].get<int>() + 1};
    if (name == "through" || name == "points")
      values = values.dump().substr(1, values.dump().size() - 2);
    for (const json& value : values)
      require(boggle_options_set(options, name.c_str(), text_of(value).c_str()));
  }
  return owned;
}

std::string scores(const json& test, const boggle_solver* solver, const boggle_options* options) {
  std::vector<boggle_totals> totals(test.contains("boards") ? test["boards"].size() : 1);
  require(test["call"] == "score"
              ? boggle_score(solver, text_of(test["board"]).c_str(), options, totals.data())
              : boggle_score_many(solver, pointers_to(test["boards"]).data(), totals.size(),
                                  options, totals.data()));
  std::string lines;
  for (const auto [points, words] : totals)
    lines += std::to_string(points) + "\t" + std::to_string(words) + "\n";
  return lines;
}

boggle_status make_call(const json& test, const boggle_solver* solver,
                        const boggle_options* options, boggle_result** result) {
  const std::string call = test["call"];
  const std::string board = test.value("board", "");
  if (call == "any")
    return boggle_call(solver, text_of(test["command"]).c_str(), test["request"].dump().c_str(),
                       result);
  if (call == "solve") return boggle_solve(solver, board.c_str(), options, result);
  if (call == "generate") return boggle_generate(solver, options, result);
  if (call == "sheets") return boggle_sheets(solver, options, result);
  if (call == "check-words") {
    const auto words = pointers_to(test["words"]);
    return boggle_check_words(solver, board.c_str(), words.data(), words.size(), options, result);
  }
  if (call == "check-path") {
    std::vector<boggle_cell> path;
    for (const json& cell : test["path"]) path.push_back({cell[0], cell[1]});
    return boggle_check_path(solver, board.c_str(), path.data(), path.size(), options, result);
  }
  json names;
  for (const auto& player : test.at("players").items()) names.push_back(player.key());
  return boggle_judge(solver, board.c_str(), pointers_to(names).data(),
                      pointers_to(test["players"]).data(), names.size(), options, result);
}

std::string answer_to(const json& test) {
  boggle_solver* made = nullptr;
  require(boggle_solver_new(options_of(test, "solver").get(), &made));
  const std::shared_ptr<boggle_solver> solver(made, boggle_solver_free);
  const auto options = options_of(test, "options");
  const std::string call = test["call"];
  if (call.starts_with("score")) return scores(test, made, options.get());
  boggle_result* result = nullptr;
  const boggle_status status = make_call(test, made, options.get(), &result);
  const std::shared_ptr<boggle_result> owned(result, boggle_result_free);
  require(status);
  if (call == "sheets") return boggle_item_text(result, 0);
  if (call != "generate") return boggle_result_json(result);
  std::string lines;
  for (std::size_t i = 0; i < boggle_result_count(result); ++i)
    lines.append(boggle_item_text(result, i)) += '\n';
  return lines;
}

class CInterface : public Shell {};

TEST_F(CInterface, GivesTheProgramsAnswers) {
  const json cases = json::parse(contents_of(SOURCE_DIR "/tests/bindings/cases.json"));
  ASSERT_FALSE(cases.empty());
  for (const json& test : cases) {
    SCOPED_TRACE(test["name"]);
    const json files = test.value("files", json::object());
    for (const auto& file : files.items()) write(file.key(), file.value());
    const Result program = run(test.value("program", ""));
    if (const std::string error = test.value("error", ""); !error.empty()) {
      EXPECT_THAT([&] { answer_to(test); }, testing::ThrowsMessage<std::runtime_error>(error));
      if (!test.contains("program")) continue;
      EXPECT_THAT(program.err, HasSubstr(error.substr(0, error.find(';'))));
    } else if (test["call"] == "any") {
      EXPECT_EQ(json::parse(answer_to(test)), json::parse(program.out));
    } else {
      EXPECT_NE(program.out, "");
      EXPECT_EQ(answer_to(test), program.out);
    }
  }
}

TEST_F(CInterface, TheLocaleDoesNotChangeANumber) {
  const std::string folder =
      run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8; printf %s \"$PWD\"").out;
  setenv("LOCPATH", folder.c_str(), 1);
  if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) GTEST_SKIP() << "it needs Debian's locales";
  ASSERT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_NO_THROW(answer_to(
      json::parse(R"({"call": "score", "board": "qi/te", "options": {"timeout": "90.5"}})")));
  EXPECT_THAT(
      answer_to(json::parse(
          R"({"call": "any", "command": "stats", "request": {"boards": ["qi/te", "qi/tx"], "timeout": 90.5}})")),
      HasSubstr(R"("mean":3.5)"));
  std::setlocale(LC_ALL, "C");
}

}  // namespace c_cases
