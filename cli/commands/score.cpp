#include "files.hpp"
#include "inputs.hpp"
#include "json/writer.hpp"
#include "messages.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

// A spreadsheet would run a cell such as "-ab-/cdef" as a formula, so that gets the board's own
// form.
void write_csv(std::string& out, std::string_view given, const boggle::Board& board,
               const boggle::Score& score) {
  const std::string text =
      given.find_first_of("=+-@") == 0 ? board.to_string() : std::string(given);
  if (text.find_first_of(",;\"") == std::string::npos) {
    out += text;
  } else {
    out += '"';
    for (const char c : text) out.append(c == '"' ? 2 : 1, c);
    out += '"';
  }
  out.append(",")
      .append(std::to_string(score.points))
      .append(",")
      .append(std::to_string(score.words)) += '\n';
}

void write_json(std::string& out, std::string_view given, const boggle::Board& /*board*/,
                const boggle::Score& score) {
  out = bindings::JsonWriter({}, std::move(out)).score(given, score);
}

class Score : public Command {
 public:
  Description describe() override {
    Description score{"score",
                      "Score a stream of boards, one a line",
                      {"echo perslatgsineters | boggle score",
                       "boggle generate --count 1000 --seed 1 | boggle score --rules word-hunt"}};
    input_.declare(score);
    score.options.size(size_, "Rows by columns, for boards given as one run of tiles");
    score.options.choice("format", {"tsv", "csv", "jsonl"}, format_, "Default: tsv");
    settings_.declare(score.options);
    effort_.declare(score.options);
    return score;
  }

  Exit run() override {
    InputFile input(input_.path());
    const boggle::Rules rules = settings_.load_rules(host());
    const boggle::Dictionary dictionary = settings_.words.load(host());
    boggle::ScoreWriter write;
    if (format_ != "tsv") write = format_ == "csv" ? write_csv : write_json;
    if (format_ == "csv") print("board,points,word_count\n");
    const auto unfinished =
        boggle::score_stream(input.stream(), standard_output(), dictionary, rules, size_,
                             {input.name(), effort_.control, tell, tell_hint}, write);
    return report_unfinished(unfinished, input.name());
  }

 private:
  StreamInput input_;
  std::optional<boggle::Size> size_;
  std::string format_ = "tsv";
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> score_command() { return std::make_unique<Score>(); }

}  // namespace cli
