#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

#include <istream>
#include <memory>
#include "boggle/error.hpp"

// The names of files are UTF-8 in every front end, whatever the system's own code page.
namespace bindings {

std::filesystem::path path_of(const std::string& name);
std::string name_of(const std::filesystem::path& path);
bool exists(const std::string& name);
bool is_folder(const std::string& name);

class FileError : public boggle::Error {
 public:
  // The file cannot be "opened", or "read".
  FileError(std::errc code, std::string_view failure, std::string_view name);
  std::errc code() const { return code_; }

 private:
  std::errc code_;
};

// Throws FileError.
std::unique_ptr<std::istream> open_file(const std::string& name);

}  // namespace bindings
