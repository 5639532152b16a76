#pragma once

#include <optional>
#include <string>
#include <vector>

#include "boggle/boggle.hpp"
#include "command.hpp"

// What several commands say on standard error.
namespace cli {

// The end of a message about the problem, in terms of this program's options. May be empty.
std::string remedy_for(boggle::Problem problem);

void tell_hint(boggle::Problem problem, const std::string& hint);

// Counts the words that the timeout left open, and names a few.
Exit report_undecided(const std::vector<std::string>& words, const std::string& place = "");
// Says where a stream was stopped, if it was.
Exit report_unfinished(const std::optional<boggle::Unfinished>& unfinished,
                       const std::string& input);

}  // namespace cli
