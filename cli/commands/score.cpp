#include "files.hpp"
#include "inputs.hpp"
#include "messages.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

class Score : public Command {
 public:
  Description describe() override {
    Description score{"score",
                      "Score a stream of boards, one a line",
                      {"echo perslatgsineters | boggle score",
                       "boggle generate --count 1000 --seed 1 | boggle score --rules word-hunt"}};
    input_.declare(score);
    score.options.size(size_, "Rows by columns, for boards given as one run of tiles");
    settings_.declare(score.options);
    effort_.declare(score.options);
    return score;
  }

  Exit run() override {
    InputFile input(input_.path());
    const auto unfinished = boggle::score_stream(
        input.stream(), standard_output(), settings_.words.load(host()), settings_.rules.load(),
        size_, {input.name(), effort_.control, tell, tell_hint});
    return report_unfinished(unfinished, input.name());
  }

 private:
  StreamInput input_;
  std::optional<boggle::Size> size_;
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> score_command() { return std::make_unique<Score>(); }

}  // namespace cli
