#include "files.hpp"

#include "contest.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

class ContestView : public ViewOf<commands::contest::Request> {
 public:
  ContestView() : ViewOf({"boggle contest contest.txt", "boggle < contest.txt"}) {
    needs_words = false;
  }

  void run(const Arguments& operands, Context& context) override {
    request_.file = file_in(operands);
    stream(request_, context, standard_output());
  }
};

}  // namespace

std::unique_ptr<View> contest_view() { return std::make_unique<ContestView>(); }

}  // namespace boggle::cli
