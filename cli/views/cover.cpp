#include <fmt/format.h>

#include "files.hpp"

#include "cover.hpp"
#include "layout.hpp"
#include "terminal.hpp"
#include "view.hpp"

namespace boggle::cli {
namespace {

void print_cover(const Board& board, const Cover& cover) {
  std::vector<Panel> panels;
  for (const CoverWord& word : cover.words) {
    Snippet title(word.spangram ? word.text + " (spangram)" : word.text);
    title.text = styled(title.text, Style::bold);
    Panel& panel = panels.emplace_back(draw_route(board, word.path));
    panel.insert(panel.begin(), title);
  }
  print_side_by_side(panels);
}

// Where the tiles are, and not what is on them.
void print_hint(const Board& board, const commands::cover::Hint& hint) {
  const Size size = board.size();
  std::string out =
      fmt::format("{} has these {}: {}\n\n", hint.spangram ? "The spangram" : "One word",
                  counted(hint.tiles.size(), "tile"), cells_of(hint.tiles));
  auto next = hint.tiles.begin();
  for (int row = 0; row < size.rows; ++row, out += '\n') {
    for (int column = 0; column < size.columns; ++column) {
      const bool is_hinted = next != hint.tiles.end() && *next == Cell{row, column};
      out += "  " + (is_hinted ? styled("#", Style::cyan) : styled("·", Style::faint));
      if (is_hinted) ++next;
    }
  }
  print(out);
}

class CoverView : public ViewOf<commands::cover::Request> {
 public:
  CoverView()
      : ViewOf({"boggle cover norehr/obeyse/tevrlv/etafei/rsanhr/omlort/lngadn/etruto --rules "
                "strands --words 7",
                "boggle cover norehr/obeyse/tevrlv/etafei/rsanhr/omlort/lngadn/etruto --rules "
                "strands --words 7 --known otter --hint",
                "boggle cover pers/latg/sine/ters --top 3"}) {}

  void declare(Fields& fields) override {
    request_.declare(fields);
    fields.choice("format", {"text", "json"}, format_, "Default: text");
  }

  void run(const Arguments& operands, Context& context) override {
    take_board(operands, request_.board, context);
    const auto result = commands::cover::run(request_, context);
    if (format_ == "json") return print_json(result);
    if (request_.hint && result.hint) return print_hint(result.board, *result.hint);
    for (std::size_t i = 0; i < result.covers.size(); ++i) {
      std::string heading = fmt::format("{}Cover {}:", i == 0 ? "" : "\n", i + 1);
      for (const CoverWord& word : result.covers[i].words) heading += " " + word.text;
      print(styled(heading, Style::bold) + "\n\n");
      print_cover(result.board, result.covers[i]);
    }
  }

 private:
  std::string format_ = "text";
};

}  // namespace

std::unique_ptr<View> cover_view() { return std::make_unique<CoverView>(); }

}  // namespace boggle::cli
