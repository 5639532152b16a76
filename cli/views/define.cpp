#include "files.hpp"

#include "define.hpp"
#include "layout.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

class DefineView : public ViewOf<commands::define::Request> {
 public:
  DefineView() : ViewOf({"boggle define geese tain", "boggle define plates --format json"}) {
    needs_words = false;
  }

  void declare(Fields& fields) override {
    request_.declare(fields);
    fields.choice("format", {"text", "json"}, format_, "Default: text");
  }

  void run(const Arguments& operands, Context& context) override {
    request_.words = operands;
    const auto result = commands::define::run(request_, context);
    if (format_ == "json") return print_json(result);
    std::string text;
    for (const auto& [word, definition] : result.words) {
      text += styled(printable(word), Style::bold);
      if (definition.senses.empty()) text += ": no definition";
      if (!definition.senses.empty() && definition.base != word)
        text += ": " + printable(definition.base);
      for (const std::string& sense : definition.senses) text += "\n  " + printable(sense);
      print_if_long(text += '\n');
    }
    print(text);
  }

 private:
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<View> define_view() { return std::make_unique<DefineView>(); }

}  // namespace boggle::cli
