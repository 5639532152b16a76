#pragma once

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "call.hpp"
#include "common/json.hpp"

// The parts of the module boggle._engine, which boggle/_engine.pyi describes.
namespace boggle::python {

// JSON, and the boards that it has the indices of.
using Reply = std::pair<std::string, std::vector<Board>>;

template <class Write>
Reply reply_of(Write write, bool hands_over_boards = true) {
  std::vector<Board> boards;
  commands::Json json;
  if (hands_over_boards) json.boards = &boards;
  write(json);
  return {std::move(json.text), std::move(boards)};
}

void bind_scoring(nb::module_& module);
void bind_proofs(nb::module_& module);

}  // namespace boggle::python
