#include "files.hpp"
#include "inputs.hpp"
#include "messages.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

class Contest : public Command {
 public:
  Description describe() override {
    Description contest{"contest",
                        "Solve input in the contest format",
                        {"boggle contest contest.txt", "boggle < contest.txt"}};
    input_.declare(contest);
    effort_.declare(contest.options);
    return contest;
  }

  Exit run() override {
    InputFile input(input_.path());
    const auto unfinished = boggle::solve_contest(input.stream(), standard_output(),
                                                  {input.name(), effort_.control, tell});
    return report_unfinished(unfinished, input.name());
  }

 private:
  StreamInput input_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> contest_command() { return std::make_unique<Contest>(); }

}  // namespace cli
