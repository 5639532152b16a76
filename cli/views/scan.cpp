#include "files.hpp"

#include "layout.hpp"
#include "scan.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

class ScanView : public ViewOf<commands::scan::Request> {
 public:
  ScanView()
      : ViewOf({"boggle scan docs/page.png", "boggle scan docs/page.png --format json",
                "boggle scan docs/page.png --size 4x4 --corners 60,90 445,90 445,475 60,475"}) {
    needs_words = false;
  }

  void declare(Fields& fields) override {
    request_.declare(fields);
    fields.choice("format", {"text", "json"}, format_, "Default: text");
  }

  void run(const Arguments& operands, Context& context) override {
    if (operands.empty() && is_terminal(Channel::input)) throw Error(say::needs_picture());
    request_.file = file_in(operands);
    const auto result = commands::scan::run(request_, context);
    if (format_ == "json") return print_json(result);
    if (result.scan) print(result.scan->board.to_string() + '\n');
  }

 private:
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<View> scan_view() { return std::make_unique<ScanView>(); }

}  // namespace boggle::cli
