#pragma once

#include <istream>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

// What a proof's state needs of a disk. Names are UTF-8. A failure throws Error.
namespace boggle::detail::disk {

// With its parents, unless it is there.
void make_folder(const std::string& folder);
// Their names within it.
std::vector<std::string> files_in(const std::string& folder);
std::unique_ptr<std::istream> open(const std::string& file);
// Makes the file if need be. The text has left this process when it returns.
void append(const std::string& file, std::string_view text);
// If another process has `to` open, this may only remove `from`.
void rename(const std::string& from, const std::string& to);

}  // namespace boggle::detail::disk
