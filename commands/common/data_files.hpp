#pragma once

#include <filesystem>
#include <string>

// The packs and the other data lie in share/boggle, near the binary that holds this code. So an
// archive or a virtual environment works wherever it is put.
namespace boggle::commands {

// Of the program or the shared library. Empty if it is not known.
std::filesystem::path path_of_this_binary();

// The folder that BOGGLE_DATA names comes first. Throws Error if there is no such file.
std::filesystem::path find_data_file(const std::string& name, const std::filesystem::path& binary);

}  // namespace boggle::commands
