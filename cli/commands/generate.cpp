#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "files.hpp"
#include "inputs.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

class Generate : public Command {
 public:
  Description describe() override {
    Description generate{
        "generate",
        "Roll boards, to order",
        {"boggle generate --dice big --count 5",
         "boggle generate --vocabulary common --min-words 100 --include planet --no-dead-tiles"}};
    order_.declare(generate.options);
    settings_.declare(generate.options);
    effort_.declare(generate.options);
    return generate;
  }

  Exit run() override {
    using Clock = std::chrono::steady_clock;
    const boggle::Dictionary dictionary = settings_.words.load(host());
    const boggle::Order order = order_.load(host(), settings_.words, dictionary);
    std::string lines;
    auto printed = Clock::now();
    const auto on_board = [&](const boggle::Board& board) {
      lines += board.to_string() + '\n';
      if (Clock::now() - printed < std::chrono::milliseconds(20)) return;
      print(std::exchange(lines, {}));
      printed = Clock::now();
    };
    const auto delivery = boggle::generate(dictionary, settings_.load_rules(host()), order,
                                           on_board, effort_.control);
    print(lines);
    if (delivery.count == order.count) return Exit::done;
    tell(fmt::format("{}; made {} of {}", delivery.unmet.empty() ? "timeout" : delivery.unmet,
                     delivery.count, order.count));
    return delivery.unmet.empty() ? Exit::timeout : Exit::no;
  }

 private:
  bindings::OrderSettings order_;
  bindings::Settings settings_;
  Effort effort_;
};

}  // namespace

std::unique_ptr<Command> generate_command() { return std::make_unique<Generate>(); }

}  // namespace cli
