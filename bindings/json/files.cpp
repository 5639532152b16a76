#include "json/files.hpp"

namespace bindings {

std::filesystem::path path_of(const std::string& name) {
#ifdef _WIN32
  return std::u8string(name.begin(), name.end());
#else
  return name;
#endif
}

std::string name_of(const std::filesystem::path& path) {
#ifdef _WIN32
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
#else
  return path.string();
#endif
}

bool exists(const std::string& name) {
  std::error_code unknown;
  return std::filesystem::exists(path_of(name), unknown);
}

bool is_folder(const std::string& name) {
  std::error_code unknown;
  return std::filesystem::is_directory(path_of(name), unknown);
}

boggle::Error file_error(std::errc error, std::string_view failure, std::string_view name) {
  if (error == std::errc::is_a_directory)
    return boggle::Error("expected a file, but found a folder (a directory)", name);
  return boggle::Error(
      "cannot be " + std::string(failure) + ": " + std::make_error_code(error).message(), name);
}

}  // namespace bindings
