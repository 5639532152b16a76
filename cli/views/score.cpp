#include "files.hpp"

#include "score.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

// A spreadsheet would run a cell such as "-ab-/cdef" as a formula, so that gets the board's own
// form.
void write_csv(std::string& out, std::string_view given, const Board& board, const Score& score) {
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

class ScoreView : public ViewOf<commands::score::Request> {
 public:
  ScoreView()
      : ViewOf({"echo perslatgsineters | boggle score",
                "boggle generate --count 1000 --seed 1 | boggle score --rules word-hunt"}) {}

  void declare(Fields& fields) override {
    fields.choice("format", {"tsv", "csv", "jsonl"}, format_, "Default: tsv");
    request_.declare(fields);
  }

  void run(const Arguments& operands, Context& context) override {
    ScoreWriter write;
    if (format_ != "tsv") write = format_ == "csv" ? write_csv : commands::score::write_line;
    if (format_ == "csv") print("board,points,word_count\n");
    request_.file = file_in(operands);
    stream(request_, context, standard_output(), write);
  }

 private:
  std::string format_ = "tsv";
};

}  // namespace

std::unique_ptr<View> score_view() { return std::make_unique<ScoreView>(); }

}  // namespace boggle::cli
