#include "json/proving.hpp"

namespace bindings {

void ProofSettings::declare(Options& options) {
  options.size(question.size, "Rows by columns");
  options.text("template", "BOARD", board_template,
               "? is any letter of the list, and [a|e] one of those; all else stays");
  options.number("at-least", question.at_least,
                 "List every board with this much (default: the best)");
  options.choice("goal", {"points", "words"}, goal, "Default: points");
  options.text("state", "DIR", state, "Record finished work there, and go on from it");
  options.value("shard", "K/N", "Do only the K-th of N shares, into the state",
                [this](const std::string& text) {
                  const std::size_t slash = text.find('/');
                  if (slash == std::string::npos)
                    throw boggle::Error("expected K/N, such as 3/100, but found \"" + text + "\"");
                  const std::uint64_t count = parse_whole(text.substr(slash + 1), 1, 1'000'000'000);
                  shard = {parse_whole(text.substr(0, slash), 1, count), count};
                });
  options.number("memory", question.megabytes, "Megabytes for each thread (default 1000)", 1,
                 1'000'000);
}

boggle::Question ProofSettings::load(const Host& host, boggle::BoardOptions reading) const {
  if (!question.size && board_template.empty())
    throw boggle::Error("a proof needs " + host.spell("size", "") + " or " +
                        host.spell("template", ""));
  if (shard && state.empty())
    throw boggle::Error(host.spell("shard", "") + " needs " + host.spell("state", "") +
                        ", to record its work in");
  boggle::Question whole = question;
  whole.goal = goal == "words" ? boggle::Goal::words : boggle::Goal::points;
  reading.size = question.size;
  if (!board_template.empty()) whole.board_template = boggle::Board::parse(board_template, reading);
  return whole;
}

}  // namespace bindings
