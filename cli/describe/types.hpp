#pragma once

#include <string>

// The fields of each request, as types. The names of the fields' own types are written by hand in
// each language.
namespace boggle::cli {

// With the fields of Rules too, as a dataclass.
std::string python_types();
std::string typescript_types();

}  // namespace boggle::cli
