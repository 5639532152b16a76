#pragma once

#include <sstream>

#include "common/context.hpp"
#include "common/json.hpp"

namespace boggle::commands::contest {

struct Request {
  static constexpr std::string_view summary = "Solve input in the contest format";

  File file;

  void declare(Fields& fields) {
    fields.add("file", types::file, file, "The words, and then the grids").given =
        Field::Given::as_operand;
  }
};

struct Result {
  std::string answers;

  void write(Json& json) const { json.value(answers); }
};

inline void stream(const Request& request, Context& context, std::ostream& output) {
  context.read(request.file, [&](std::istream& input, std::string_view name) {
    context.fall_short_at(solve_contest(input, output, context.stream_options(name)), name);
  });
}

inline Result run(const Request& request, Context& context) {
  std::ostringstream output;
  stream(request, context, output);
  return {output.str()};
}

}  // namespace boggle::commands::contest
