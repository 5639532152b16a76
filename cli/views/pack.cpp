#include "pack.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

class PackView : public ViewOf<commands::pack::Request> {
 public:
  PackView()
      : ViewOf({"boggle pack --vocabulary common --clean --output family.pack",
                "boggle pack --dict spelling.txt --language en --output class.pack"}) {}

  void run(const Arguments& /*operands*/, Context& context) override {
    const auto [words, bytes] = commands::pack::run(request_, context);
    context.tell(say::packed(words, bytes));
  }
};

}  // namespace

std::unique_ptr<View> pack_view() { return std::make_unique<PackView>(); }

}  // namespace boggle::cli
