#pragma once

#include <nanobind/nanobind.h>

#include <optional>
#include <string_view>
#include <vector>

#include "common/value.hpp"

// Python's objects as the values of a request, and back.
namespace boggle::python {

namespace nb = nanobind;

// Of bytes, or of a str that is valid Unicode. It lasts as long as the object.
std::optional<std::string_view> view_of(nb::handle object);
std::string text_of(nb::handle object);

// A value points to its boards, so it must not outlive its converter.
class Converter {
 public:
  commands::Value value_of(nb::handle object, int depth = 0);

 private:
  commands::Value map_of(nb::handle mapping, int depth);
  commands::Value list_of(nb::handle items, int depth);

  std::vector<nb::object> boards_;
};

// Plain data that converts to the same request. Its text is bytes.
nb::object data_of(const commands::Value& value);

}  // namespace boggle::python
