#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include "boggle/error.hpp"

// The names of files are UTF-8 in every front end, whatever the system's own code page.
namespace bindings {

std::filesystem::path path_of(const std::string& name);
std::string name_of(const std::filesystem::path& path);
bool exists(const std::string& name);
bool is_folder(const std::string& name);

// The file cannot be "opened", or "read".
boggle::Error file_error(std::errc error, std::string_view failure, std::string_view name);

}  // namespace bindings
