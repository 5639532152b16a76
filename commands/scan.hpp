#pragma once

#include "common/json.hpp"
#include "common/pictures.hpp"

namespace boggle::commands::scan {

struct Request {
  static constexpr std::string_view summary = "Read the board in a screenshot or a photo";

  File file;
  std::optional<Size> size;
  Value corners;

  void declare(Fields& fields) {
    fields.add("file", types::picture, file, "A PNG or a JPEG").given = Field::Given::as_operand;
    fields.add("size", types::size, size, "Rows by columns, if it gets them wrong");
    fields.add("corners", types::corners, corners,
               "The grid's outer corners in pixels, if it misses the grid");
  }
};

struct Result {
  std::optional<Scan> scan;

  void write(Json& json) const {
    const auto write_pair = [&](Pixel corner) { json.value(std::vector{corner.x, corner.y}); };
    json.object([&] {
      if (!scan) {
        for (const std::string_view name : {"board", "doubtful", "corners"})
          json.key(name, std::vector<Cell>());
        return;
      }
      json.key("board", [&] { write_tiles(json, scan->board); });
      json.key("doubtful", scan->doubtful);
      json.key("corners", [&] { json.array(scan->corners, write_pair); });
      json.key("second_guesses", scan->second_guesses);
      json.key("text", scan->board.to_string());
    });
  }
};

inline Result run(const Request& request, Context& context) {
  const ScanOptions options = scan_options(request.size, request.corners);
  Result result;
  const auto read = [&](std::istream& input, std::string_view name) {
    result.scan = scan_and_tell(input, name, options, context);
    if (result.scan) return;
    if (context.control.stopped())
      return context.fall_short(Outcome::stopped, say::picture_timeout().at(name));
    context.tell(why_no_board(options).at(name));
    context.outcome = Outcome::no;
  };
  context.load([&] { context.read(request.file, read); });
  return result;
}

}  // namespace boggle::commands::scan
