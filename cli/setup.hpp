#pragma once

#include <string>
#include <vector>

#include "arguments.hpp"
#include "boggle/boggle.hpp"

// What the commands share: the library's objects, made from the arguments.
namespace cli {

bool uses_builtin(const Arguments& arguments);
boggle::Dictionary load_dictionary(const Arguments& arguments);
boggle::Rules rules_of(const Arguments& arguments);
boggle::Board load_board(const Arguments& arguments);
boggle::Control control_of(const Arguments& arguments);

// Names on standard error the words that the timeout left open.
void tell_undecided(const std::string& place, const std::vector<std::string>& words);

}  // namespace cli
